"""What is to be played, as frozen plain data.

Records hold it, so a field may be added (with a default) but never renamed, moved or removed.
Not compiled: mypyc would drop `frozen` and `tag` from the structs.
"""
