"""What people read: results, narration and lists."""
