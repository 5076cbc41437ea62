export default {
  "creatures.tagline": "Formez une équipe de six, lisez votre rival, choisissez en secret.",
  "creatures.seats-hint": "Les deux dresseurs choisissent en même temps.",
  "creatures.page.teams": "Éditeur d’équipes",
  "creatures.page.generations": "Générations",
  "creatures.report.types": "Table des types",
  "creatures.report.coverage": "Couverture de l’équipe de {trainer}",
  "creatures.caption": "{able} sur {size} debout",

  "creatures.stat.turns": "Tours",
  "creatures.stat.knock-outs": "K.-O. infligés",
  "creatures.stat.damage-dealt": "Dégâts infligés",
  "creatures.stat.biggest-hit": "Plus gros coup",
  "creatures.stat.super-effective-hits": "Coups super efficaces",
  "creatures.stat.switches": "Changements",

  "creatures.stat-name.hp": "PV",
  "creatures.stat-name.attack": "Attaque",
  "creatures.stat-name.defence": "Défense",
  "creatures.stat-name.special-attack": "Attaque Spéciale",
  "creatures.stat-name.special-defence": "Défense Spéciale",
  "creatures.stat-name.speed": "Vitesse",
  "creatures.stat-name.accuracy": "Précision",
  "creatures.stat-name.evasion": "Esquive",
  "creatures.stat-short.attack": "Attaque",
  "creatures.stat-short.defence": "Défense",
  "creatures.stat-short.special-attack": "Att. Spé.",
  "creatures.stat-short.special-defence": "Déf. Spé.",
  "creatures.stat-short.speed": "Vitesse",
  "creatures.stat-short.accuracy": "Précision",
  "creatures.stat-short.evasion": "Esquive",
  "creatures.stat-abbreviation.attack": "Att",
  "creatures.stat-abbreviation.defence": "Déf",
  "creatures.stat-abbreviation.special-attack": "AtS",
  "creatures.stat-abbreviation.special-defence": "DéS",
  "creatures.stat-abbreviation.speed": "Vit",
  "creatures.category.physical": "Physique",
  "creatures.category.special": "Spéciale",
  "creatures.category.status": "Statut",
  "creatures.kind.weather": "Météo",
  "creatures.kind.terrain": "Terrain",
  "creatures.kind.room": "Zone",
  "creatures.gender": "Sexe",
  "creatures.gender.male": "Mâle",
  "creatures.gender.female": "Femelle",
  "creatures.gender.genderless": "Aucun",
  "creatures.ability": "Talent",
  "creatures.item": "Objet",
  "creatures.items": "Objets",
  "creatures.item.none": "Aucun",
  "creatures.item.lost": "perdu",
  "creatures.weight": "{kg} kg",
  "creatures.generation.yours": "La vôtre : {name}",
  "creatures.generation.title": "{number} · {title}",

  "creatures.turn": "Tour {turn}",
  "creatures.turns-left": { one: "{count} tour", other: "{count} tours" },
  "creatures.limit-near": { one: "Dernier tour avant la limite", other: "{count} tours avant la limite" },
  "creatures.hp": "{hp}/{full} PV",
  "creatures.out": "K.-O.",
  "creatures.in-field": "En jeu",
  "creatures.unseen": "Pas encore vue",
  "creatures.choose": "À vous de choisir",
  "creatures.choosing": "Réfléchit…",
  "creatures.ready": "A choisi",
  "creatures.ready.own": "Fait · modifiable",
  "creatures.help": "Choisissez une capacité ou une créature.",
  "creatures.help.shared":
    "Chaque dresseur a ses touches. Les choix sont cachés, et modifiables tant qu’il en manque un.",
  "creatures.help.leads": "Choisissez qui commence. Votre rival choisit aussi en secret.",
  "creatures.help.replacements": "Choisissez qui entre en jeu.",
  "creatures.help.leaving": "Choisissez qui remplace {creature}.",
  "creatures.help.leaving-first": "Choisissez qui remplace {creature}. L’adversaire n’a pas encore agi.",
  "creatures.limit.locked": "{cause} : {creature} ne peut utiliser que {move}.",
  "creatures.limit.both": "{cause} : {creature} ne peut utiliser que {move}, sans se retirer.",
  "creatures.limit.trapped": "{creature} ne peut pas se retirer pour l’instant.",
  "creatures.first-match.1":
    "Mettez toute l’autre équipe K.-O. Choisissez une capacité, en même temps que votre rival.",
  "creatures.first-match.2":
    "Chaque capacité indique ses dégâts ; ▲ marque un point faible. Le plus rapide agit d’abord.",
  "creatures.first-match.3": "Mauvais duel ? Changez de créature, au prix d’un tour. Détails montre ses capacités.",
  "creatures.first-match.4": "Monter une stat est rentable tant qu’il reste des PV. Un changement l’annule.",
  "creatures.details": "Détails",
  "creatures.details.title": "Équipe de {trainer}",
  "creatures.details.hidden-moves": "Ses capacités apparaissent une fois utilisées.",
  "creatures.details.unseen": {
    one: "Une créature n’a pas encore été vue.",
    other: "{count} créatures n’ont pas encore été vues.",
  },
  "creatures.move.pp": "PP {pp}/{full}",
  "creatures.move.uses": "PP {pp}",
  "creatures.move.sure": "ne rate jamais",
  "creatures.move.priority": "priorité {priority}",
  "creatures.move.charges": "à charger",
  "creatures.critical": "critique !",
  "creatures.hint.strong": "▲ {damage} PV · fort {times}",
  "creatures.hint.plain": "{damage} PV",
  "creatures.hint.weak": "▼ {damage} PV · faible {times}",
  "creatures.hint.hits": { one: "{hits} coup", other: "{hits} coups" },
  "creatures.hint.none": "✕ Sans effet",
  "creatures.hint.no-pp": "✕ Plus de PP : échec",

  "creatures.choice.better": "✓ Mieux",
  "creatures.choice.played": "✕ Joué",
  "creatures.choice.move": "{creature} utilise {move}.",
  "creatures.choice.damage": "{creature} perd {damage} de ses {hp} PV.",
  "creatures.choice.shielded": "Dégâts : {damage} PV. {effect} protège {creature} avec {hp} PV.",
  "creatures.choice.no-effect": "Cela n’a aucun effet.",
  "creatures.choice.turn": "Faire entrer {creature}.",
  "creatures.choice.leads": "Commencer avec {creature}.",
  "creatures.choice.replacements": "Envoyer {creature}.",
  "creatures.log.teams-shown": "Les équipes",
  "creatures.log.whose": "{creature} de {trainer}",
  "creatures.log.entered": "{trainer} envoie {creature}.",
  "creatures.log.switched": "{trainer} fait entrer {creature}.",
  "creatures.log.used": "{creature} utilise {move}.",
  "creatures.log.failed.no-pp": "Plus de PP : c’est un échec.",
  "creatures.log.failed.missed": "C’est raté.",
  "creatures.log.failed.immune": "La cible est immunisée.",
  "creatures.log.failed.no-effect": "Il ne se passe rien.",
  "creatures.log.hit.strong": "En plein point faible : {creature} perd {amount} PV !",
  "creatures.log.hit.plain": "{creature} perd {amount} PV.",
  "creatures.log.hit.weak": "{creature} résiste, et perd {amount} PV.",
  "creatures.log.critical": "Coup critique !",
  "creatures.log.absorbed": "{effect} prend le coup pour {creature}, et perd {amount} PV.",
  "creatures.log.hits": { one: "Un seul coup a porté.", other: "{count} coups ont porté." },
  "creatures.log.switch-asked": "{creature} se retire.",
  "creatures.log.forced-out": "{creature} doit quitter le terrain.",
  "creatures.log.hurt": "{creature} perd {amount} PV ({cause}).",
  "creatures.log.healed": "{creature} regagne {amount} PV ({cause}).",
  "creatures.log.raised": {
    one: "{creature} : {stat} en hausse.",
    other: "{creature} : {stat} en hausse de {count} niveaux.",
  },
  "creatures.log.lowered": {
    one: "{creature} : {stat} en baisse.",
    other: "{creature} : {stat} en baisse de {count} niveaux.",
  },
  "creatures.log.sapped": "{creature} : {move} tombe à {pp} PP.",
  "creatures.log.triggered": "{creature} : le talent {ability} agit.",
  "creatures.log.item-triggered": "{creature} : l’objet {item} agit.",
  "creatures.log.item-used": "{creature} a épuisé son objet : {item}.",
  "creatures.log.item-lost": "{creature} perd son objet : {item}.",
  "creatures.log.knocked-out": "{creature} est K.-O. !",
  "creatures.log.won": "{trainer} remporte le combat",
  "creatures.log.won-on-hp": "À la limite, {trainer} l’emporte avec plus de PV",
  "creatures.log.draw": "Le combat est nul",

  "creatures.option.generation": "Génération",
  "creatures.option.own": "Une génération à vous",
  "creatures.option.uploaded": "Génération chargée",
  "creatures.option.no-upload": "Aucune",
  "creatures.option.size": "Créatures par équipe",
  "creatures.option.teams-of": "Équipes de {count} au plus",
  "creatures.option.unique": "Chaque espèce une fois par équipe",
  "creatures.variant.choose_replacement": "Choisir qui entre",
  "creatures.variant-hint.choose_replacement": "Après un K.-O., vous choisissez la créature suivante en fin de tour.",
  "creatures.variant.team_preview": "Voir d’abord les équipes",
  "creatures.variant-hint.team_preview":
    "Les espèces des deux camps sont montrées, et chacun choisit en secret qui commence.",
  "creatures.variant.brisk": "Combat vif",
  "creatures.variant-hint.brisk": "Les coups font trois fois plus de dégâts : le combat dure environ moitié moins.",
  "creatures.option.clock": "Temps pour choisir",
  "creatures.option.seconds": "{seconds} secondes par tour",
  "creatures.option.no-clock": "Sans chrono",

  "creatures.pick.random": {
    one: "Une créature au hasard, sauf si vous choisissez.",
    other: "{count} créatures au hasard, sauf si vous choisissez.",
  },
  "creatures.pick.build": "Former une équipe",
  "creatures.pick.edit": "Modifier",
  "creatures.pick.clear": "Au hasard",

  "creatures.builder.intro": "Les équipes enregistrées ici vous sont proposées dès que vous prenez place à Creatures.",
  "creatures.builder.trainer": "Dresseur",
  "creatures.builder.name": "Nom de l’équipe",
  "creatures.builder.load": "Équipes toutes faites",
  "creatures.builder.load-prompt": "Choisir…",
  "creatures.builder.saved-team": "Enregistrée : {name}",
  "creatures.builder.suggested": "Suggérée : {name}",
  "creatures.builder.left-out": {
    one: "Une créature ne convient pas à cette table, et a été écartée.",
    other: "{count} créatures ne conviennent pas à cette table, et ont été écartées.",
  },
  "creatures.builder.items-left-out": "Les objets absents de cette génération ont été écartés.",
  "creatures.builder.random": "Équipe au hasard",
  "creatures.builder.save": "Enregistrer",
  "creatures.builder.saved": "Enregistré : {name}.",
  "creatures.builder.unnamed": "Équipe {name}",
  "creatures.builder.delete": "Supprimer l’équipe enregistrée {name}",
  "creatures.builder.done": "Terminé",
  "creatures.builder.search": "Créatures",
  "creatures.builder.search-hint": "Chercher par nom, type ou capacité",
  "creatures.builder.nothing-found": "Aucune créature n’a ce nom, ce type ou cette capacité.",
  "creatures.builder.empty": {
    one: "Choisissez une créature.",
    other: "Choisissez jusqu’à {count} créatures. Elles entrent dans l’ordre de la liste.",
  },
  "creatures.builder.full": "L’équipe est complète à {count}. Retirez-en une d’abord.",
  "creatures.builder.moves": "Capacités : {count} sur {most}",
  "creatures.builder.earlier": "Avancer",
  "creatures.builder.later": "Reculer",
  "creatures.builder.remove": "Retirer de l’équipe",

  "creatures.import": "Importer",
  "creatures.import.title": "Importer une équipe",
  "creatures.import.label": "Collez une équipe de Showdown",
  "creatures.import.read": "Utiliser cette équipe",
  "creatures.import.file": "Ou ouvrez un fichier d’équipe",
  "creatures.export": "Exporter",
  "creatures.export.title": "Exporter l’équipe",
  "creatures.export.label": "Au format de Showdown",
  "creatures.export.no-trainer": "Ce format ne garde pas le nom du dresseur.",
  "creatures.export.copy": "Copier",
  "creatures.export.copied": "L’équipe est copiée.",
  "creatures.export.selected": "Le texte est sélectionné, prêt à être copié.",
  "creatures.left-out": "Ce qui n’a pas été repris",
  "creatures.left-out.lacking": "Ce que cette génération n’utilise pas : {parts}.",
  "creatures.left-out.species": "{text} n’existe pas dans cette génération.",
  "creatures.left-out.extra-member": "Pas de place pour {species} : l’équipe est complète.",
  "creatures.left-out.twice": "{species} ne peut figurer qu’une fois dans l’équipe.",
  "creatures.left-out.form": "{species} n’a pas de forme {text} ici.",
  "creatures.left-out.gender": "{species} ne peut pas être de ce sexe.",
  "creatures.left-out.ability": "{species} ne peut pas avoir le talent {text} ici.",
  "creatures.left-out.item": "{species} ne peut pas tenir {text} : cet objet n’existe pas dans cette génération.",
  "creatures.left-out.move": "{species} ne peut pas apprendre {text} ici.",
  "creatures.left-out.extra-move": "{species} connaît au plus quatre capacités différentes : {text} est de trop.",
  "creatures.left-out.other": "{species} : « {text} » n’a pas de sens ici.",
  "creatures.left-out.suggestion": "Vouliez-vous dire {suggestion} ?",
  "creatures.left-out.hint": "Une créature restée sans talent, ou sans aucune capacité, reçoit ceux qui sont suggérés.",
  "creatures.lacking.nickname": "surnoms",
  "creatures.lacking.item": "objets",
  "creatures.lacking.level": "niveaux",
  "creatures.lacking.evs": "EV",
  "creatures.lacking.ivs": "IV",
  "creatures.lacking.nature": "natures",
  "creatures.lacking.tera-type": "types Téracristal",

  "creatures.workshop.write": "En écrire une",
  "creatures.workshop.source": "Source",
  "creatures.workshop.source-hint":
    "Le texte de départ est la génération 2. Vos modifications restent dans ce navigateur jusqu’à l’enregistrement.",
  "creatures.workshop.check": "Vérifier",
  "creatures.workshop.save": "Enregistrer pour mes tables",
  "creatures.workshop.download": "Télécharger",
  "creatures.workshop.upload": "Charger une génération",
  "creatures.workshop.yours": "Vos générations",
  "creatures.workshop.none":
    "Aucune pour l’instant. Celles que vous enregistrez ou chargez pourront servir à une nouvelle table.",
  "creatures.workshop.sound": "Aucune erreur",
  "creatures.gallery": "Générations",
  "creatures.gallery.make": "Écrire une génération",
  "creatures.gallery.size": "Créatures : {creatures} · Capacités : {moves}",
  "creatures.gallery.size-with-items": "Créatures : {creatures} · Capacités : {moves} · Objets : {items}",
  "creatures.workshop.counts": "{creatures} créatures, {moves} capacités et {types} types, héritage compris.",
  "creatures.workshop.delete": "Supprimer {name}",
  "creatures.workshop.delete-text": "Les parties commencées avec cette génération en gardent leur propre copie.",
  "creatures.workshop.guide": "Le langage en bref",
  "creatures.workshop.guide-text": `
- **Déclarez** avec \`type\`, \`creature\`, \`move\`, \`ability\`, \`item\`, \`status\`, \`volatile\`, \`side\`, \`weather\`, \`terrain\`, \`room\`
  ou \`team\`. Les noms commencent par une majuscule.
- **Multipliez** une statistique, \`power\`, \`accuracy\`, \`damage-dealt\` ou \`damage-taken\` :
  \`scale speed by 2 if field has Rain\`.
- **Réagissez** avec \`on\` et \`entry\`, \`exit\`, \`turn-start\`, \`turn-end\`, \`act\`, \`targeted\`, \`damaged\`, \`knock-out\`,
  \`success\` ou \`failure\`.
- **Agissez :** \`hurt foe 1/8\`, \`heal self 25%\`, \`raise self attack by 1\`, \`inflict Burn on foe\`, \`start Rain\`,
  \`block\`.
- **Décidez** avec \`if\`, \`unless\`, \`chance 30%\` et \`else\`.

Une génération compte jusqu’à 256 Kio et 500 créatures, sur 8 niveaux d’accolades. Le langage complet est dans le
manuel, sous \`docs/generations.md\`.

Commencez par \`generation 4 "La mienne" extends 3\` pour reprendre les objets et les capacités de la génération 3. Pour
tester une génération sur votre ordinateur, avec des exemples et une trace, voyez \`docs/testing-generations.md\`.`,

  "creatures.rules": `
Deux dresseurs amènent chacun jusqu’à six créatures, dont une est en jeu. Mettez toute l’autre équipe K.-O. pour
gagner.

# Un tour

Les deux choisissent en secret : une capacité de la créature, ou un changement. On peut se raviser tant que l’autre
n’a pas choisi. Les changements passent d’abord, puis les capacités, par priorité, puis par Vitesse. Une créature
K.-O. est aussitôt remplacée par la suivante de son équipe.

Une capacité consomme un PP, et échoue s’il n’en reste plus. Après 300 tours, ou 10 sans que les PV changent, la plus
grande part de PV restants l’emporte.

# Règles facultatives

Une table peut vous laisser choisir qui entre après un K.-O., à la fin de ce tour. Elle peut montrer d’abord les
espèces des deux équipes, chaque dresseur choisissant en secret qui commence. Dans un combat vif, chaque coup fait
trois fois plus de dégâts.

# Dégâts

\`(puissance × attaque ÷ défense ÷ 25 + 3)\`, fois 1,5 pour une capacité du type de son lanceur, fois la table des
types, la météo et le terrain, et de 85 à 100 % au hasard. Chaque capacité affiche ce qu’elle ferait. La table des
types est dans Rapports.

Les niveaux de statistique vont de −6 (¼×) à +6 (4×), et s’annulent à un changement.

# Statuts de la génération 1

| Statut | Effet |
|---|---|
| Brûlure | Perd 1/16 par tour ; Attaque divisée par deux |
| Poison | Perd 1/16 par tour ; s’il est grave, 1/16, 2/16, 3/16… |
| Paralysie | Vitesse divisée par deux ; perd une action sur quatre |
| Gel | Ne peut pas agir ; dégèle un tour sur cinq, ou par le feu |
| Sommeil | Ne peut pas agir pendant 1 à 3 tours, qui passent aussi en réserve |
| Confusion | Pendant 1 à 4 tours, se frappe une fois sur trois ; un changement la dissipe |

# Le champ de bataille

Une météo, un terrain et une zone peuvent agir à la fois, 5 tours chacun. Les pointes et leurs semblables restent 8
tours d’un côté, et frappent quiconque entre.

# Génération 3

Une créature peut tenir un objet, que l’adversaire voit dès qu’il agit. Un coup sur 24 est critique, et fait 1,5 fois
les dégâts. La précision et l’esquive ont aussi des niveaux.

Une capacité peut frapper plusieurs fois, et affiche alors les dégâts de tous ses coups. Si elle se charge ou doit être
répétée, il reste moins de choix. Si elle retire son lanceur, vous choisissez qui entre. Un clone prend les coups
jusqu’à épuisement de ses PV.

# Touches

| | Capacités | Équipe |
|---|---|---|
| Vous, ou le joueur de gauche | 1 2 3 4 | Q W E A S D |
| Le joueur de droite | 7 8 9 0 | U I O J K L |

Une touche, ou un appui sur l’écran, passe l’animation d’un tour.`,

  "creatures.refusal.bad-option": "L’option {option} va de {min} à {max}.",
  "creatures.refusal.bad-team": "L’équipe du joueur {player} ne peut pas jouer : {cause}.",
  "creatures.refusal.cannot-switch": "Seule une créature valide de votre réserve peut entrer en jeu.",
  "creatures.refusal.send-in-first": "Choisissez d’abord la créature qui entre en jeu.",
  "creatures.refusal.no-such-move": "{creature} n’a pas cette capacité.",
  "creatures.refusal.locked-in": "{creature} ne peut utiliser que {move} pour l’instant.",
  "creatures.refusal.trapped": "{creature} ne peut pas se retirer pour l’instant.",
};
