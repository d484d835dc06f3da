"""The game's words in German, French, Spanish, Italian and Portuguese. Accents and capitals never matter."""

import re
import unicodedata

from affray.engine.base.terms import SEVERITIES

# The languages come in that order, with a semicolon between them.
OF_STAT_BLOCKS = {
    "name": "nom; nombre; nome",
    "level": "stufe, grad; niveau, niv; nivel; livello",
    "health": "gesundheit, lebenskraft, lebenspunkte, trefferpunkte, lp, tp; "
    "sante, points de vie, points de sante, pv, pdv; "
    "salud, puntos de vida, puntos de salud; salute, punti ferita; saude, vitalidade, pontos de vida",
    "damage": "schaden, verursachter schaden, zugefugter schaden, angerichteter schaden, schadenswert; "
    "degats, degats infliges, dommages, dommages infliges; dano, dano infligido, dano causado; "
    "danno, danni, danno inflitto, danni inflitti; "
    "verursachte wunde, zugefugte wunde; blessure infligee; herida infligida; ferita inflitta; ferimento causado",
    "armor": "rustung, ruestung, panzerung, rustungswert; armure, points d'armure, valeur d'armure; "
    "armadura, blindaje, valor de armadura; armatura",
    "movement": "bewegung, bewegungsweite; deplacement, mouvement; movimiento, desplazamiento; movimento",
    "modifications": "modifikationen, modifikatoren, anpassungen; modificateurs; modificaciones, modificadores; "
    "modifiche, modificatori; modificacoes",
    "combat": "kampf; combate; combattimento",
    "description": "beschreibung; descripcion; descrizione; descricao",
    "motive": "motiv, motivation; motivations, motif; motivacion, motivo; motivazione; motivacao",
    "environment": "umgebung, lebensraum; environnement; entorno; ambiente",
    "interaction": "interaktion; interaccion; interazione; interacao",
    "use": "verwendung, einsatz; utilisation; uso; utilizzo",
    "loot": "beute; butin; botin; bottino; espolio",
    "intrusion": "sl eingriff, spielleitereingriff; intrusion du mj, intrusion de mj; intrusion del dj; "
    "intromissione del gm; intromissao do mestre",
}
OF_COLUMNS = {
    "name": "kreatur, gegner, nsc, charakter; pnj, monstre, personnage; criatura, monstruo, personaje; creatura",
    "health": "leben; vie; vida; vita",
    "count": "anzahl; quantite; cantidad; quantita; quantidade",
    "notes": "notizen, anmerkungen; remarques; notas",
    "abilities": "fahigkeiten, spezialfahigkeiten; capacites, capacites speciales, aptitudes; "
    "capacidades, capacidades especiales, habilidades especiales; capacita",
    "weapon": "waffe, waffen, angriff, angriffe; arme, armes, attaque, attaques; arma, armas, ataque, ataques; "
    "armi, attacchi",
    "range": "reichweite; portee; alcance",
    "initiative": "iniciativa; iniziativa",
    "tier": "rang; rango; grado; grau",
    "effort": "anstrengung; esfuerzo; sforzo, tenacia; esforco",
    "xp": "ep, erfahrung; px; experiencia",
    "shield": "schild; bouclier; escudo; scudo",
    "recovery": "erholung, erholungswurf; recuperation, jet de recuperation; recuperacion, tirada de recuperacion",
    "cyphers": "dispositivos; crypto; cifras, cyfras",
    "artifacts": "artefakte; artefactos; artefatti; artefatos",
    "equipment": "ausrustung; equipement; equipo; equipaggiamento; equipamento",
    "trained": "fertigkeiten, geubt, trainiert; competences, entraine; habilidades, competente; abilita; pericias",
    "specialized": "spezialisiert; specialise; experto, especializado; specializzato",
    "inability": "unfahigkeit, unfahigkeiten; incapacite, incapacites, incompetences; incompetente, incapacidades; "
    "inabilita; inaptidao",
    "price": "preis, kosten, wert; prix, cout, valeur; precio, coste, valor; prezzo; preco",
    "effect": "effekt, wirkung, aufzehrung; effet, forme, epuisement; efecto, forma, agotamiento; effetto; efeito",
    "item": "gegenstand; objet; objeto; oggetto",
}
# What the labels of a PC's stats are made of.
OF_STATS = {
    "might": "kraft, macht, starke; puissance; vigor, poderio; vigore; potencia",
    "speed": "geschwindigkeit, schnelligkeit; celerite, vitesse; velocidad; prontezza; velocidade",
    "intellect": "intellekt; intelecto; intelletto",
    "edge": "vorteil; avantage; ventaja; attitudine; margem",
    "pool": "vorrat; reserve; reserva; riserva",
    "current": "aktuell; actuel, actuelle; actual; attuale; atual",
    "defense": "verteidigung, abwehr; defensa; difesa; defesa",
}
OF_WOUNDS = {
    "wound": "wunde, wunden, verletzung, verletzungen; blessure, blessures; herida, heridas; ferita, ferite; "
    "ferimento, ferimentos, ferida, feridas",
    "minor": "leicht, leichte, kleine; mineur, mineure, mineures, legere, legeres; menor, menores, leve, leves; "
    "minore, minori, lieve, lievi, leggera",
    "moderate": "mittel, mittlere, mittelschwer, mittelschwere, moderat; modere, moderee, moderees, moyenne, moyennes; "
    "moderada, moderadas, media; moderata; moderado, moderados",
    "major": "schwer, schwere; majeur, majeure, majeures, grave, graves; mayor, mayores; maggiore, maggiori, gravi; "
    "maior, maiores",
}
_ONE = "eine, ein; une, un; una; um, uma"
_TWO = "zwei; deux; dos; due; dois, duas"
_OF_VALUES = {
    "immediate": "unmittelbar, unmittelbare, nahdistanz; immediat; inmediato, inmediata; "
    "immediato, immediata; imediato, imediata",
    "short": "kurz, kurze, kurzdistanz; court, courte; corto, corta; curto, curta",
    "long": "lang, lange, weit, ferndistanz; longue; largo, larga; lungo, lunga; longo, longa",
    "very long": "grosse entfernung",
    "very": "sehr; tres; muy; molto; muito",
    "range": "reichweite; portee; alcance",
    "distance": "distanz, entfernung; distancia",
    "when flying": "fliegend, im flug, beim fliegen; en vol, en volant; volando, en vuelo, al volar; in volo; voando",
    "when swimming": "schwimmend, im wasser, beim schwimmen; a la nage, en nageant; nadando, al nadar; a nuoto",
    "none": "kein, keine, keiner; aucun, aucune; ninguno, ninguna; nessuno, nessuna; nenhum, nenhuma",
    "points": "punkt, punkte; punto, puntos; punti; ponto, pontos",
    "damage": "schaden; degats, de degats; dano, de dano; danni",
    "ignores Armor": "ignoriert rustung; ignore l'armure, ignorent l'armure; ignora armadura, ignora la armadura",
    "light": "leicht, leichte; leger, legere; ligero, ligera; leggera; leve",
    "medium": "mittel, mittlere, mittelschwer; moyen, moyenne; medio, media",
    "heavy": "schwer, schwere; lourd, lourde; pesado, pesada; pesante",
    "weapon": "waffe; arme; arma",
    "level": "stufe; niveau; nivel; livello",
    "as": "als, wie, auf; comme, au, de; como, a; come",
    "attacks": "angriff, angriffe; attaque, attaques; ataque, ataques; attacchi",
    "initiative": "iniciativa; iniziativa",
    "trained": "geubt, trainiert; entraine, entrainee; competente, entrenado; addestrato; treinado",
    "specialized": "spezialisiert; specialise, specialisee, maitrise; experto, especializado; specializzato",
    "inability": "unfahigkeit, unfahig; incapacite, incompetence; incompetente, incapacidad; inabilita; "
    "inaptidao, inapto",
    "due to size": "wegen der grosse, aufgrund der grosse, aufgrund seiner grosse, aufgrund ihrer grosse; "
    "en raison de sa taille, a cause de sa taille; por su tamano, debido a su tamano",
}


def unaccented(text: str) -> str:
    """In lower case too."""
    letters = unicodedata.normalize("NFKD", text.casefold().replace("\u2019", "'"))
    return letters if letters.isascii() else "".join(each for each in letters if not unicodedata.combining(each))


def spellings_in(listed: str) -> list[str]:
    return re.split("[,;] ", listed)


_SEVERITIES = {each: word for word in SEVERITIES[1:] for each in spellings_in(OF_WOUNDS[word])}
_WOUNDS = {
    form.format(severity=severity, noun=noun): f"{english} wound"
    for severity, english in (_SEVERITIES | {"moderate": "moderate"}).items()
    for noun in spellings_in(OF_WOUNDS["wound"])
    for form in ("{severity} {noun}", "{noun} {severity}")
}
_COUNTS = {each: word for word, listed in (("one", _ONE), ("two", _TWO)) for each in spellings_in(listed)}
# A word that is a weight too, as "schwer" is, stays one unless "wound" stands beside it.
_ENGLISH = _SEVERITIES | _WOUNDS | _COUNTS
_ENGLISH |= {each: word for word, listed in (OF_STATS | _OF_VALUES).items() for each in spellings_in(listed)} | {
    form.format(stat=each, defense=defense): f"{stat} defense"
    for stat in ("might", "speed", "intellect")
    for each in (stat, *spellings_in(OF_STATS[stat]))
    for defense in ("defense", *spellings_in(OF_STATS["defense"]))
    for form in ("{stat}{defense}", "{stat}s{defense}", "{stat} {defense}", "{defense} de {stat}", "{defense} d'{stat}")
}
_SAME_IN_FRENCH = ("points", "point", "long", "immediate", "distance", "intellect", "initiative")
_LONGEST_PHRASE = 5


def in_english(value: str) -> str:
    """Each part of a value whose words are all known, as `6 Punkte` or `kurz`. The other parts stay as they are."""
    return re.sub(r"[^\s;,:/()][^\n;,:/()]*+", lambda part: _translated(part[0]) or part[0], value)


def figure_in_english(label: str, value: str) -> str:
    """As damage, a word such as `schwer` is a wound's severity, and not a weight."""
    return (label == "damage" and _SEVERITIES.get(unaccented(value[:40]).strip(". "))) or in_english(value)


def _translated(part: str) -> str | None:
    words = unaccented(part[:100]).replace("-", " - ").rstrip(". ").split() if len(part) <= 100 else []
    english, is_foreign = [], False
    while words:
        length = next((n for n in range(_LONGEST_PHRASE, 0, -1) if " ".join(words[:n]) in _ENGLISH), 0)
        if length:
            english.append(_ENGLISH[" ".join(words[:length])])
            is_foreign = is_foreign or english[-1] not in ("as", " ".join(words[:length]))
        elif words[0] in _SAME_IN_FRENCH or not any(map(str.isalpha, words[0])):
            english.append(words[0])
        else:
            return None
        words = words[length or 1 :]
    return " ".join(english) + " " * part.endswith(" ") if is_foreign else None
