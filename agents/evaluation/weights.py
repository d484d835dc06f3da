"""The judgement calls of `tactical`, where the rules give no figure. Changing one changes the agent's version."""

from typing import Final

# The most that one step of ease does to a chance.
STEP: Final = 0.15
# The share of blows reckoned a point above, and a point below, their listed damage. It keeps the agent from
# trusting to the exact point how many more hits someone can take.
BLUR: Final = 0.15
# How far it counts in whole hits rather than in points.
GRAIN: Final = 0.6
# What a called effect is worth beside its face value, which assumes that the fight goes on as expected.
CALLING: Final = 0.85
# The same for a called shot that costs no damage, and so is tried on every foe, however near its end.
CALLED_SHOT: Final = 0.6
# The same for an effect that is had by a trade or a maneuver, in place of damage that is surer.
GAMBLING: Final = 0.7
# How much better than its average a blow on one target may be. Targets that could not win even so are not scored.
RIVALRY: Final = 1.3
# How fast the price of a spare point rises as its pool runs short of what the fight will ask.
SCARCITY: Final = 0.3
# The price of a point from a pool that damage will not reach, beside 1 for a point that it will.
SPARE_POINT: Final = 0.1
# What becoming impaired costs, in points.
IMPAIRMENT: Final = 2.0
# How much of the enemy's attention even the sturdiest of one's own team is expected to get.
ATTENTION: Final = 0.35
# What it costs to stand alone among several foes, as a share of their blows.
MOBBING: Final = 0.5
# What a point is worth that stands between going down and dying.
LAST_BUFFER: Final = 1.5
# How many rounds ahead a place is judged.
FORESIGHT: Final = 2.0
# What helping, guarding and the like are worth beside their face value: the foe may do something else.
TEAMWORK: Final = 0.7
# The same for help, which a defense roll may use up first.
HELPING: Final = 0.55
# How many times as dangerous and as easily hurt an ally must be, before shielding it is considered.
SHIELDING: Final = 2.0
# At full thrift in an even fight, how many turns a cypher, a rest or an XP must be worth.
RESERVE: Final = 2.5
# The same, as shares of that: for a use that a rest brings back, one that takes no action, and an XP spent on a power.
RENEWABLE: Final = 0.3
ENABLER: Final = 0.1
PLAYER_INTRUSION: Final = 0.4
# The most rounds that a condition is reckoned to matter for.
LONGEST_VIEW: Final = 8.0
# After this round, damage is worth more with each that passes. A foe who is hard to hurt and does little harm is
# otherwise never worth the Effort, and the fight never ends.
PATIENT_UNTIL: Final = 12
# The damage that ordinary players think a fair return for a point from the top half of a pool.
EAGERNESS: Final = 0.5
# The most rounds that they expect a fight to take in all, while they spend so.
SHORT_FIGHT: Final = 8.0
# A fight is a grind when all the enemy's blows together come to less than so many points a round.
GRIND: Final = 1.0
# For haste, or in a grind, a PC spends only what is left once it has kept this many times the damage that it expects,
# and so many points besides.
CAUTION: Final = 2.0
LAST_POINTS: Final = 5.0
# The odds of strength from which a fight is not worth risking a life for.
IN_HAND: Final = 1.0
# The odds of strength under which a hurt party runs, and one that has abilities or cyphers, which the odds mostly leave
# out. Parties that fight on from there seldom win.
DESPAIR: Final = 0.8
DESPAIR_WITH_TRICKS: Final = 0.5
# The same for unhurt parties.
HOPELESS: Final = 0.4
HOPELESS_WITH_TRICKS: Final = 0.1
# The same when running would leave a fallen friend to the foes.
DESERTION: Final = 0.3
# The same when there is a goal to meet, for which the foes need not be beaten.
LOST_CAUSE: Final = 0.02
# The same once one of them has fled.
ROUT: Final = 1.0
# The share of its pools that a party has lost when it counts as hurt.
HURT: Final = 0.25
# The most that a PC is reckoned to bid turn after turn.
STEADY_BID: Final = 2
# The rounds in which ordinary players size a foe up. Until then a weak blow is not taken for the worst that it can do.
SIZING_UP: Final = 3
# Blows with no Effort are futile when they would do less than this share of what the team can do.
FUTILE: Final = 0.2
# Where PCs take wounds, a point of a pool is not life. Beside a point of a wound it is worth so much in itself, so much
# more at full thrift, and so much more for each round to come, if spending would empty the pool.
POOL_POINT: Final = 0.05
POOL_POINT_BY_THRIFT: Final = 0.4
POOL_SCARCITY: Final = 0.14
# What such a point is taken for when there is no fight in view.
USUAL_POOL_POINT: Final = 0.5
# What a wound that would kill costs beyond this fight, in points at full thrift. Any major wound costs its share.
DYING: Final = 30.0
