export default {
  "tactics.tagline": "Deux armées, pas de dés. Prenez position et frappez le premier.",
  "tactics.seats-hint": "La première place commence, sauf en partie classée : le sort en décide.",

  "tactics.kind.infantry": "Infanterie",
  "tactics.kind.mech": "Mécanisée",
  "tactics.kind.recon": "Éclaireur",
  "tactics.kind.tank": "Char",
  "tactics.kind.megatank": "Mégachar",
  "tactics.kind.artillery": "Artillerie",
  "tactics.terrain.water": "Eau",
  "tactics.terrain.grass": "Herbe",
  "tactics.terrain.forest": "Forêt",
  "tactics.terrain.road": "Route",
  "tactics.terrain.mountain": "Montagne",
  "tactics.terrain.hole": "Vide",
  "tactics.map.any": "Surprise",
  "tactics.map.own": "Mes fichiers",
  "tactics.map.millbrook": "Ru du Moulin",
  "tactics.map.twin-isles": "Îles Jumelles",
  "tactics.map.mirror-lake": "Lac Miroir",
  "tactics.map.high-pass": "Haut Col",
  "tactics.map.long-front": "Long Front",
  "tactics.figure.troop": "Unité",
  "tactics.figure.movement": "Dépl.",
  "tactics.figure.full_life": "Vie",
  "tactics.figure.attack": "Attaque",
  "tactics.figure.range": "Portée",
  "tactics.figure.enters": "Passe par",
  "tactics.anywhere": "Partout",
  "tactics.troop": "{kind} {id}",
  "tactics.percent": "{value} %",
  "tactics.seconds": { one: "{count} seconde", other: "{count} secondes" },
  "tactics.minutes": { one: "{count} minute", other: "{count} minutes" },
  "tactics.hours": { one: "{count} heure", other: "{count} heures" },
  "tactics.rounds": { one: "{count} manche", other: "{count} manches" },

  "tactics.board":
    "Champ de bataille. Les flèches déplacent le curseur, et Entrée sélectionne, déplace ou attaque. N donne l’unité prête suivante, A la cible suivante, et E finit le tour.",
  "tactics.caption": { one: "{count} unité · {life} PV", other: "{count} unités · {life} PV" },
  "tactics.your-turn": "À vous",
  "tactics.turn-of": "À {name} de jouer",
  "tactics.over": "La bataille est finie",
  "tactics.round": "Manche {round}",
  "tactics.round-of": "Manche {round} sur {last}",
  "tactics.quiet": { one: "Fin dans {count} manche sans dégâts", other: "Fin dans {count} manches sans dégâts" },
  "tactics.act.threat": "Menaces",
  "tactics.act.take-back": "Reprendre",
  "tactics.act.end": "Fin du tour",
  "tactics.act.offer-draw": "Proposer le nul",
  "tactics.act.accept-draw": "Accepter",
  "tactics.act.decline-draw": "Continuer",
  "tactics.draw.sure": "Votre offre tient jusqu’à ce que l’autre joueur y réponde ou finisse un tour.",
  "tactics.untouched.title": "Finir le tour ?",
  "tactics.untouched.text": "Aucune de vos unités n’a bougé ni attaqué pendant ce tour.",
  "tactics.attack": "Attaquer",
  "tactics.wait": "Attendre",
  "tactics.fatal": "KO",
  "tactics.stage.moved": "Déplacée",
  "tactics.stage.spent": "A agi",
  "tactics.bonus.striker": "en attaquant d’ici",
  "tactics.bonus.target": "en attaquant vers ici",
  "tactics.open.all": "Ouvert à toutes les unités",
  "tactics.open.none": "Personne ne peut y entrer",
  "tactics.forecast.hit": "Subit {damage} (terrain {bonus})",
  "tactics.forecast.kill": "Tombe sous {damage} (terrain {bonus})",
  "tactics.forecast.safe": "Pas de riposte",
  "tactics.forecast.counter": "Subit {counter} en riposte",
  "tactics.forecast.dies": "Tombe sous une riposte de {counter}",
  "tactics.hint.select": "Choisissez une unité au cercle lumineux.",
  "tactics.hint.order": "Choisissez une case ou une cible.",
  "tactics.hint.threat": "Elle pourrait frapper les cases rayées.",
  "tactics.hint.end": "Toutes ont joué. Finissez votre tour.",
  "tactics.hint.watch": "Choisissez une unité pour l’examiner.",
  "tactics.spoken.troop": "{troop} de {name}, {life} points de vie",
  "tactics.spoken.reachable": "Accessible",
  "tactics.spoken.threatened": "Sous la menace",

  "tactics.choice.attacks": "{troop} attaque {target}.",
  "tactics.choice.moves-attacks": "{troop} va en {at} et attaque {target}.",
  "tactics.choice.stays": "{troop} reste en {at} sans attaquer.",
  "tactics.choice.more": {
    one: "{count} autre unité a des ordres différents.",
    other: "{count} autres unités ont des ordres différents.",
  },
  "tactics.choice.rest": "Le reste ne change pas.",

  "tactics.log.turn": "Manche {round} : {name}",
  "tactics.log.moved": "{troop} va en {at}.",
  "tactics.log.taken-back": "{troop} revient en {at}.",
  "tactics.log.waited": "{troop} attend.",
  "tactics.log.struck": "{troop} inflige {damage} à {target} : reste {life}.",
  "tactics.log.struck-down": "{troop} inflige {damage} à {target}.",
  "tactics.log.countered": "{troop} riposte et inflige {damage} : reste {life}.",
  "tactics.log.countered-down": "{troop} riposte et inflige {damage}.",
  "tactics.log.destroyed": "{troop} tombe au combat.",
  "tactics.log.timed-out": "{name} n’a plus de temps.",
  "tactics.log.draw-offered": "{name} propose le nul.",
  "tactics.log.draw-declined": "{name} continue à jouer.",
  "tactics.log.won": "{name} gagne : {why}.",
  "tactics.log.drawn": "Match nul : {why}.",
  "tactics.verdict.rout": "l’ennemi n’a plus d’unités",
  "tactics.verdict.round-limit": "après la dernière manche, la vie totale départage",
  "tactics.verdict.quiet": "après si longtemps sans dégâts, la vie totale départage",
  "tactics.verdict.resignation": "l’ennemi a quitté le terrain",
  "tactics.verdict.agreement": "les deux joueurs sont d’accord",
  "tactics.verdict.goal-met": "l’objectif de la leçon est atteint",
  "tactics.verdict.goal-missed": "l’objectif de la leçon est manqué",

  "tactics.page.lessons": "Leçons",
  "tactics.lessons.about":
    "De courtes missions, une idée chacune. Le par est le nombre de tours qu’il faut une fois l’idée comprise.",
  "tactics.lessons.progress": "Réussies : {passed} sur {all}",
  "tactics.lessons.par": { one: "Par : {count} tour", other: "Par : {count} tours" },
  "tactics.lessons.best": "Record : {count}",
  "tactics.lessons.start": "Commencer",
  "tactics.lessons.again": "Rejouer",
  "tactics.lessons.restart": "Recommencer",
  "tactics.lessons.turn": "Tour {turn} · par {par}",
  "tactics.lessons.enemy-turn": "C’est au tour de l’ennemi.",
  "tactics.lessons.passed.under": "Mieux que le par !",
  "tactics.lessons.passed.on": "Réussie dans le par !",
  "tactics.lessons.passed.over": "Leçon réussie",
  "tactics.lessons.result": {
    one: "Il vous a fallu {count} tour. Le par est de {par}.",
    other: "Il vous a fallu {count} tours. Le par est de {par}.",
  },
  "tactics.lessons.missed": "Pas cette fois",
  "tactics.lessons.next": "Leçon suivante",
  "tactics.lessons.retry": "Réessayer",
  "tactics.lessons.all": "Toutes les leçons",
  "tactics.lessons.match": "Jouer une partie",
  "tactics.goal.reach": "Atteignez le drapeau en {at}.",
  "tactics.goal.rout": "Détruisez toutes les unités ennemies.",
  "tactics.goal.rout-without-loss": "Détruisez l’ennemi sans perdre d’unité.",
  "tactics.lesson.moving.title": "Se déplacer",
  "tactics.lesson.moving.idea": "Chaque unité a ses pas, et des terrains qui lui sont fermés.",
  "tactics.lesson.moving.select": "Choisissez votre char : c’est le rouge, au cercle lumineux.",
  "tactics.lesson.moving.dots":
    "Choisissez un point pour y aller. Un char fait 4 pas, sur l’herbe et la route seulement : visez le pont.",
  "tactics.lesson.moving.bridge":
    "Passez le pont, aussi loin que possible. Reprendre annule un déplacement que vous regrettez.",
  "tactics.lesson.moving.flag": "Suivez la route et arrêtez-vous sur le drapeau.",
  "tactics.lesson.terrain.title": "Le terrain",
  "tactics.lesson.terrain.idea": "Le terrain d’où vous frappez décide de la force du coup.",
  "tactics.lesson.terrain.bonus":
    "L’ennemi a 150 de vie et ne bougera pas. La montagne donne 25 % d’attaque en plus, l’herbe 10 % : il faut les deux.",
  "tactics.lesson.terrain.mech":
    "La mécanisée grimpe, et frappe à 3 cases. Visez la montagne en 7,2 : la forêt lui coûterait 10 %.",
  "tactics.lesson.terrain.tank":
    "La route n’ajoute rien. Avancez, pour frapper au prochain tour depuis l’herbe en 7,5.",
  "tactics.lesson.terrain.strike":
    "Choisissez une unité, puis l’ennemi : elle attaque depuis la meilleure case à sa portée. Le nombre indique les dégâts.",
  "tactics.lesson.striking-back.title": "La riposte",
  "tactics.lesson.striking-back.idea": "Un survivant riposte avec la vie qui lui reste.",
  "tactics.lesson.striking-back.answer":
    "Le char ennemi ripostera, d’autant moins fort qu’il est blessé. Laquelle de vos unités tiendra la première riposte ?",
  "tactics.lesson.striking-back.forecast":
    "Pointez le char et lisez la prévision sous la carte : l’infanterie n’y survivrait pas. Envoyez d’abord votre char.",
  "tactics.lesson.striking-back.weakened":
    "Un char blessé riposte faiblement, un char détruit pas du tout. Une fois touché, l’infanterie peut l’achever.",
  "tactics.lesson.striking-back.again":
    "De nouveau : le char d’abord. Vos blessés aussi frappent moins fort : lisez la prévision avant le dernier coup.",
  "tactics.lesson.range.title": "La portée",
  "tactics.lesson.range.idea": "Frappez de là où l’ennemi ne peut vous atteindre.",
  "tactics.lesson.range.look":
    "La mécanisée porte à 3 cases, le char à 2, mais il bouge avant de tirer. Choisissez-le pour voir où il peut frapper.",
  "tactics.lesson.range.stripes":
    "Ne restez jamais sur les rayures. Deux cases hors d’elles sont à 3 pas du char : envoyez une unité vers chacune.",
  "tactics.lesson.range.patience":
    "Ne prenez pas le premier tir venu. Les montagnes en 7,1 et 7,7 sont sûres, à deux déplacements du départ.",
  "tactics.lesson.range.fire":
    "Tirez depuis les montagnes en 7,1 et 7,7. Le char ne peut ni riposter ni s’approcher assez.",
  "tactics.lesson.focus.title": "Le tir groupé",
  "tactics.lesson.focus.idea": "Achevez un ennemi avant de passer au suivant.",
  "tactics.lesson.focus.choose":
    "Il faut trois coups pour un char, et vous en avez trois. Un seul peut passer la rivière : donnez-lui les trois.",
  "tactics.lesson.focus.same":
    "Restez sur le même char. S’il survit, il blessera une mécanisée, qui frappera alors trop faiblement.",
  "tactics.lesson.focus.other": "Maintenant les trois sur l’autre char, chacune depuis la route, à 3 cases.",
  "tactics.lesson.battle.title": "Une vraie bataille",
  "tactics.lesson.battle.idea": "Mettez tout en œuvre contre une armée plus forte.",
  "tactics.lesson.battle.wait":
    "Ils sont plus nombreux et viendront à vous. Frapper le premier paie : activez Menaces et évitez les rayures.",
  "tactics.lesson.battle.artillery":
    "L’artillerie détruit un char à 6 cases, mais tombe presque au premier coup. Gardez-la hors de portée.",
  "tactics.lesson.battle.strike":
    "Tirez d’abord avec ce qui ne craint pas de riposte. Puis achevez les plus proches, depuis le meilleur terrain.",
  "tactics.lesson.battle.finish": "Il n’en reste qu’un. Approchez et achevez-le.",

  "tactics.stat.rounds": "Manches",
  "tactics.stat.damage-dealt": "Dégâts infligés",
  "tactics.stat.troops-destroyed": "Unités détruites",
  "tactics.stat.best-blow": "Meilleur coup",
  "tactics.stat.life-left": "Vie restante",
  "tactics.report.army": "Arbre de recherche de l’armée de {name}",
  "tactics.report.layers": "Anneau des calques",
  "tactics.report.merged": "Tous les calques",
  "tactics.report.functional": "{layers} : carte du terrain (vue fonctionnelle)",
  "tactics.report.top": "Sommet de l’arbre de recherche de l’armée de {name}",
  "tactics.report.window": "{layers}, à partir de {corner}",
  "tactics.report.logical": "{layers} : matrice creuse (vue logique)",

  "tactics.form.map": "Champ de bataille",
  "tactics.form.size": "{width}×{height} · {troops} par camp",
  "tactics.form.any": "Tiré au sort",
  "tactics.form.own": "Fichiers .map et .army",
  "tactics.form.saved": "Carte",
  "tactics.form.nothing": "Rien pour l’instant",
  "tactics.form.load-map": "Charger des fichiers .map",
  "tactics.form.save": "Enregistrer",
  "tactics.form.layer": "Calque {layer}",
  "tactics.form.by-terrain": "Chaque terrain sur son calque",
  "tactics.form.remove": "Retirer {file}",
  "tactics.form.army": "Armée du joueur {player}",
  "tactics.form.format":
    "Une carte a des lignes comme 3,4;grass et une armée des lignes comme 3,4,1;tank, en anglais ou en espagnol.",
  "tactics.form.more-saved": "Autres champs de bataille enregistrés",
  "tactics.form.gone": "Le champ de bataille choisi n’existe plus.",
  "tactics.summary.battlefield": "Champ de bataille d’un joueur",
  "tactics.gallery": "Champs de bataille",
  "tactics.gallery.make": "Dessiner un champ de bataille",
  "tactics.gallery.size": "{width}×{height} · {first} contre {second}",
  "tactics.form.incomplete": "Votre champ de bataille demande une carte, et une armée pour chaque joueur.",
  "tactics.form.turn_seconds": "Temps par tour",
  "tactics.form.max_rounds": "Durée de la partie",
  "tactics.form.none": "Sans limite",
  "tactics.form.usual": "Comme en partie classée",
  "tactics.form.take_back": "On peut reprendre un déplacement",
  "tactics.form.quiet_limit": "Finir après 30 manches sans dégâts",
  "tactics.form.rated-daily":
    "Une partie classée compte d’ordinaire 60 manches. Les coups sont définitifs, et le sort désigne qui commence.",
  "tactics.form.rated":
    "Une partie classée a d’ordinaire 3 minutes par tour et 60 manches. Rien ne se reprend, et le sort désigne qui commence.",
  "tactics.form.readings": "Autres lectures des règles, pour les correcteurs",
  "tactics.summary.clock": "{time} par tour",
  "tactics.summary.moves-stand": "Sans reprise",
  "tactics.summary.readings": "Lectures inhabituelles",
  "tactics.reading.bonus": "Le bonus vient de la case de",
  "tactics.reading.bonus.striker": "L’attaquant",
  "tactics.reading.bonus.target": "La cible",
  "tactics.reading.rounding": "Les dégâts sont arrondis",
  "tactics.reading.rounding.down": "Vers le bas",
  "tactics.reading.rounding.nearest": "Au plus proche",
  "tactics.reading.rounding.up": "Vers le haut",
  "tactics.reading.rounding.exact": "Pas du tout",
  "tactics.reading.directions": "Directions",
  "tactics.reading.directions.four": "Quatre",
  "tactics.reading.directions.eight": "Huit",
  "tactics.reading.visits": "Une visite compte",
  "tactics.reading.visits.stopping": "À l’arrêt",
  "tactics.reading.visits.passing": "Au passage aussi",
  "tactics.reading.deletion": "Un nœud supprimé est remplacé par son",
  "tactics.reading.deletion.successor": "Successeur",
  "tactics.reading.deletion.predecessor": "Prédécesseur",
  "tactics.reading.range": "Une unité frappe",
  "tactics.reading.range.around": "Tout autour",
  "tactics.reading.range.straight": "En ligne ou en colonne",

  "tactics.page.editor": "Éditeur de cartes",
  "tactics.editor.board": "Champ de bataille. Les flèches déplacent le curseur, et Entrée peint ou place une unité.",
  "tactics.editor.name": "Nom",
  "tactics.editor.untitled": "Mon champ de bataille",
  "tactics.editor.undo": "Annuler",
  "tactics.editor.redo": "Rétablir",
  "tactics.editor.tool.brush": "Pinceau",
  "tactics.editor.tool.box": "Rectangle",
  "tactics.editor.tool.fill": "Remplir",
  "tactics.editor.tool.pan": "Déplacer la vue",
  "tactics.editor.terrain": "Terrain",
  "tactics.editor.erase": "Effacer",
  "tactics.editor.troops": "Unités",
  "tactics.editor.player": "Joueur {player}",
  "tactics.editor.dismiss": "Retirer",
  "tactics.editor.remove": "Retirer {troop}",
  "tactics.editor.layer": "Peindre sur",
  "tactics.editor.alone": "N’afficher que ce calque",
  "tactics.editor.mirror": "Miroir",
  "tactics.editor.mirror.none": "Aucun",
  "tactics.editor.mirror.across": "Gauche et droite",
  "tactics.editor.mirror.down": "Haut et bas",
  "tactics.editor.mirror.turn": "Demi-tour",
  "tactics.editor.mirror-now": "Refléter",
  "tactics.editor.mirror-hint": "Copie la moitié et l’armée du joueur 1 sur l’autre camp.",
  "tactics.editor.width": "Largeur",
  "tactics.editor.height": "Hauteur",
  "tactics.editor.on-layer": "{terrain} sur le calque {layer}",
  "tactics.editor.troop-of": "{troop} du joueur {player}",
  "tactics.editor.incomplete": "Placez une unité pour chaque joueur.",
  "tactics.editor.checking": "Vérification…",
  "tactics.editor.ready": "Prêt à jouer",
  "tactics.editor.warnings": {
    one: "Jouable, avec {count} avertissement",
    other: "Jouable, avec {count} avertissements",
  },
  "tactics.editor.faults": { one: "{count} erreur à corriger", other: "{count} erreurs à corriger" },
  "tactics.editor.open": "Ouvrir",
  "tactics.editor.blank": "Vierge",
  "tactics.editor.start-from": "Partir de",
  "tactics.editor.saved": "Champs de bataille enregistrés",
  "tactics.editor.files": "Fichiers",
  "tactics.editor.loaded": "Chargé : {name}.",
  "tactics.editor.opened": "Ouvert : {name}. Annuler rétablit ce qu’il y avait.",
  "tactics.editor.delete": "Supprimer {name}",
  "tactics.editor.delete-sure": "Ses liens ne marcheront plus.",
  "tactics.editor.not-one": "Ce lien ne mène pas à un champ de bataille.",
  "tactics.editor.export": "Exporter",
  "tactics.editor.export-all": "Tout télécharger",
  "tactics.editor.export-layers": "Un fichier dont le nom porte un numéro de calque retrouve ce calque au chargement.",
  "tactics.editor.share": "Enregistrer et partager",
  "tactics.editor.link": "Lien vers ce champ de bataille",
  "tactics.editor.share-hint":
    "Enregistré : vous le trouverez dans Ouvrir, et en réglant une table. Quiconque suit le lien en reçoit une copie, à jouer ou à modifier.",
  "tactics.editor.play": "Jouer",
  "tactics.editor.play.bot": "Contre l’ordinateur",
  "tactics.editor.play.me": "Les deux camps sur cet appareil",
  "tactics.editor.play.open": "Avec un ami, par lien",
  "tactics.editor.keys": "Touches",
  "tactics.editor.help": `
Faites glisser une unité pour la déplacer. Avec un miroir, tout ce que vous faites se répète dans l’autre camp.

| Touche | Effet |
| Flèches | Déplacer le curseur sur la carte ; avec Maj, peindre au passage |
| Entrée | Peindre, placer une unité ou fixer un coin de rectangle |
| 1 à 5, E | Choisir un terrain, ou effacer |
| T, P, X | Type d’unité suivant, autre joueur, retirer des unités |
| B, R, F, V | Pinceau, rectangle, remplir, déplacer la vue |
| Ctrl+Z, Ctrl+Y | Annuler, rétablir |
| +, −, 0 | Zoom avant, arrière, tout afficher |`,

  "tactics.page.compare": "Vérifier vos graphes",
  "tactics.compare.load": "Ajouter des fichiers et des graphes",
  "tactics.compare.used": "Utilisés comme",
  "tactics.compare.clear": "Tout retirer",
  "tactics.compare.use.map": "Carte",
  "tactics.compare.use.orders": "Ordres",
  "tactics.compare.use.exam": "Étapes d’un examen",
  "tactics.compare.use.drawing": "Graphe (DOT)",
  "tactics.compare.use.unused": "Non utilisé",
  "tactics.compare.why.not-text": "Ce n’est pas du texte. Donnez chaque graphe en DOT et décompressez les archives.",
  "tactics.compare.why.unknown": "Cela ne ressemble ni à une carte, ni à une armée, ni à des ordres, ni à du DOT.",
  "tactics.compare.why.copy": "Il est identique à un autre fichier.",
  "tactics.compare.why.spare": "Un autre fichier est utilisé à sa place.",
  "tactics.compare.layer-of": "Calque de {file}",
  "tactics.compare.by-terrain": "Par terrain",
  "tactics.compare.missing": "Il manque encore",
  "tactics.compare.warnings": {
    one: "{count} avertissement sur les fichiers",
    other: "{count} avertissements sur les fichiers",
  },
  "tactics.compare.tally": "Graphes corrects : {right} sur {total}",
  "tactics.compare.no-orders":
    "Sans ordres, chaque graphe est comparé au début de la partie. Si vous en avez joué, ajoutez-les.",
  "tactics.compare.verdict.right": "Correct",
  "tactics.compare.verdict.wrong": "Incorrect",
  "tactics.compare.verdict.unclear": "Incertain",
  "tactics.compare.tree": "Arbre de l’armée du joueur {player}",
  "tactics.compare.not-shown": "Demandé, mais absent : {fields}",
  "tactics.compare.readings.usual": "Vérifié selon les lectures habituelles des règles",
  "tactics.compare.readings.other": "Vérifié selon d’autres lectures valables des règles",
  "tactics.compare.field.id": "id",
  "tactics.compare.field.x": "x",
  "tactics.compare.field.y": "y",
  "tactics.compare.field.life": "vie",
  "tactics.compare.field.movement": "déplacement",
  "tactics.compare.field.attack": "attaque",
  "tactics.compare.field.range": "portée",
  "tactics.compare.field.counter": "compteur de visites",
  "tactics.compare.field.terrain": "terrain",
  "tactics.compare.field.headers": "en-têtes de lignes et de colonnes",
  "tactics.compare.after": "Ordres joués (sur {orders})",
  "tactics.compare.find": "Trouver le moment",
  "tactics.compare.forget": "Oublier le moment choisi",
  "tactics.compare.more": { one: "{count} autre différence", other: "{count} autres différences" },
  "tactics.compare.picture": "Ouvrir l’image",
  "tactics.compare.marked": "{file} à côté du graphe correct, avec les différences marquées",
  "tactics.compare.guide": `
    **Voyez ce que verra le correcteur, avant de rendre.** Aucun compte n’est requis, et vos fichiers ne sont pas
    conservés.

    # Ajoutez-les tous à la fois
    - Les **cartes** et les deux **armées** que votre programme a chargées.
    - Les **ordres** joués, s’il y en a, un par ligne : \`move 4 2,13\`, \`attack 4 6\`, \`wait 4\` ou \`end\`.
    - Les **graphes** écrits par votre programme : le texte DOT pour Graphviz, pas les images. Les arbres de recherche,
      les matrices creuses et l’anneau des calques peuvent être vérifiés.

    Pour un examen, ajoutez aussi ses \`orders.txt\` et \`exam.json\`, si vous les avez reçus, et nommez chaque graphe
    comme l’indique la feuille. Un nouveau graphe remplace celui du même nom. Les différences sont en anglais.`,

  "tactics.rules.turn": `
**Détruisez toutes les unités ennemies.** Il n’y a pas de dés : avant d’attaquer, vous voyez exactement le résultat.

# Votre tour
- Chaque unité peut **se déplacer** une fois, puis **attaquer** un ennemi à portée ou attendre. Donnez vos ordres
  comme il vous plaît, et finissez le tour quand vous voulez.
- Un pas va en haut, en bas, à gauche ou à droite, sur un terrain praticable pour l’unité. Les unités se traversent,
  mais ne s’arrêtent que sur une case libre.
- La portée se compte aussi en pas, par-dessus tout obstacle.`,
  "tactics.rules.damage": `
# Dégâts
Une unité inflige son **attaque**, multipliée par la part de **vie** qui lui reste, avec le **bonus** de la case où
elle se tient. Les dégâts sont arrondis vers le bas, et valent au moins 1.

Un défenseur qui survit **riposte** de la même façon, si l’attaquant est à sa portée. Frappez donc le premier, et
d’assez loin pour qu’on ne puisse pas vous répondre.`,
  "tactics.rules.rest": `
# Autres fins
Vous pouvez abandonner, ou proposer le nul. Après la dernière manche, ou 30 manches sans dégâts, le plus grand total
de vie l’emporte. En partie amicale, vous pouvez reprendre un déplacement tant que rien d’autre ne s’est passé.

# Donner des ordres
Choisissez une unité, puis une case marquée pour l’y envoyer. Choisissez une cible pour gagner la meilleure case de
tir et attaquer ; pour décider vous-même de la case, déplacez-vous d’abord. Au doigt, touchez une fois pour la
prévision, une autre pour attaquer. Choisissez un ennemi pour voir où il pourrait frapper.

| Touche | Effet |
| Flèches | Déplacer le curseur sur la carte ; plus loin avec Maj |
| Entrée | Sélectionner, déplacer ou attaquer |
| N, A | Unité prête suivante, cible suivante |
| W, U | Attendre, reprendre |
| T | Montrer toutes les menaces ennemies |
| E | Finir le tour |
| Échap | Lâcher l’unité |
| +, −, 0 | Zoom avant, arrière, tout afficher |`,

  "tactics.refusal.already-moved": "L’unité {troop} s’est déjà déplacée à ce tour.",
  "tactics.refusal.already-offered": "Vous avez déjà proposé le nul.",
  "tactics.refusal.army-needed": "Une carte personnelle demande un fichier d’armée pour le joueur {player}.",
  "tactics.refusal.ask-elsewhere": "Ce service ne répond pas à cette requête. Interrogez la partie elle-même.",
  "tactics.refusal.bad-limit": "L’option {option} doit aller de {min} à {max}.",
  "tactics.refusal.bad-terrain": "L’unité {troop} ({kind}) ne peut pas entrer en {at} ({terrain}).",
  "tactics.refusal.cell-occupied": "Une autre unité occupe {at}.",
  "tactics.refusal.empty-window": "La fenêtre {window} est hors de la carte, qui va de {min} à {max}.",
  "tactics.refusal.matrix-too-large":
    "Cette vue a {count} nœuds, et on peut en dessiner {limit} au plus. Demandez-en une fenêtre, comme {window}.",
  "tactics.refusal.moves-stand": "On ne peut pas reprendre un déplacement dans cette partie.",
  "tactics.refusal.no-draw-offer": "L’autre joueur n’a pas proposé le nul.",
  "tactics.refusal.no-ground": "La carte n’a pas de sol en {at}.",
  "tactics.refusal.no-such-layer": "La carte n’a pas de calque {layer}. Ses calques sont {layers}.",
  "tactics.refusal.no-such-map": "Il n’y a pas de carte nommée {map}. Les cartes sont {maps}.",
  "tactics.refusal.no-such-lesson": "Il n’y a pas de leçon nommée {lesson}. Les leçons sont {lessons}.",
  "tactics.refusal.lesson-as-it-is":
    "Une leçon ne peut être ni classée, ni jouée en tournoi ou par jours, ni recevoir d’autres options ou fichiers.",
  "tactics.refusal.no-such-player": "Indiquez quelle armée dessiner : celle du joueur 1 ou du joueur 2.",
  "tactics.refusal.no-such-root": "Le joueur {player} n’a pas d’unité {root} en vie d’où dessiner l’arbre.",
  "tactics.refusal.no-such-slot": "Tactics accepte des fichiers sous map, army1 et army2, pas sous {slot}.",
  "tactics.refusal.no-such-troop": "Le joueur {player} n’a pas d’unité {troop}.",
  "tactics.refusal.no-way":
    "L’unité {troop} ({kind}) ne peut pas atteindre {at} en {movement} pas par un terrain praticable.",
  "tactics.refusal.not-in-line":
    "Dans cette partie, l’unité {troop} ({kind}) ne frappe que sur sa ligne ou sa colonne.",
  "tactics.refusal.nothing-to-take-back":
    "Un déplacement ne peut être repris que tant que rien d’autre ne s’est passé.",
  "tactics.refusal.out-of-range": "L’unité {troop} ({kind}) a une portée de {range}, et sa cible est à {distance}.",
  "tactics.refusal.too-far": "L’unité {troop} ({kind}) fait au plus {movement} pas, et {at} est à {distance}.",
  "tactics.refusal.tree-too-large":
    "Cet arbre a {count} nœuds, et on peut en dessiner {limit} au plus. Demandez-en une partie : une profondeur, comme {depth}, et une racine.",
  "tactics.refusal.troop-spent": "L’unité {troop} a fini d’agir pour ce tour.",
  "tactics.refusal.unequal-armies": "Une partie classée demande deux armées aux mêmes unités.",
};
