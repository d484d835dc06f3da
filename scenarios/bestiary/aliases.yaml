# Other names for entries, among them the headings of the Reference Document as it spells them.
ai: artificial-intelligence
aine, fairy queen of light an love: aine
aine, fairy queen of light and love: aine
artificial intelligence (ai): artificial-intelligence
cannibal (rust and redemption): wasteland-cannibal
djinn: djinni
faerie (we are all mad here): fairy-tale-faerie
fairy: faerie
four horsemen of the apocalypse beast: beast
four hoursemen of the apocalypse beast: beast
grainne, the wayward daughter: grainne
gray: grey
jotnar, fire: fire-jotunn
jotnar, frost: frost-jotunn
oz, the great and terrible: oz
prince(ss) of summer: prince-of-summer
princess of summer: prince-of-summer
t-rex: tyrannosaurus-rex
tyrannosaurus: tyrannosaurus-rex
virgilius the sorcerer: virgilius
wizard: mighty-wizard
wraith (stars are fire): space-wraith
