export default {
  "castles.tagline": "Bâtissez, creusez et marchez en temps réel, dans le brouillard.",
  "castles.report.zones": "Les zones",
  "castles.stat.ticks": "Cycles",
  "castles.stat.castles-held": "Châteaux tenus",
  "castles.stat.people": "Population finale",
  "castles.stat.castles-built": "Châteaux bâtis",
  "castles.stat.births": "Naissances",
  "castles.stat.people-trained": "Gens formés",
  "castles.stat.people-lost": "Gens perdus",
  "castles.stat.resources-mined": "Ressources extraites",
  "castles.stat.battles-won": "Batailles gagnées",

  "castles.option.speed": "Vitesse",
  "castles.option.speed.hint": "À vitesse normale, un cycle dure une demi-seconde, et une partie 15 minutes au plus.",
  "castles.speed.slow": "Lente",
  "castles.speed.normal": "Normale",
  "castles.speed.fast": "Rapide",
  "castles.speed.frantic": "Effrénée",
  "castles.speed.other": "{ms} ms par cycle",
  "castles.option.board": "Plateau",
  "castles.size": "{columns} × {rows} zones",
  "castles.size.auto": "Selon le nombre de joueurs",
  "castles.option.numbers": "Valeurs maison",
  "castles.number.truce_ticks": "Cycles de trêve",
  "castles.number.tick_limit": "Cycles de la partie",
  "castles.number.castle_work": "Cycles-ouvrier par château",
  "castles.number.mining_work": "Cycles-ouvrier par extraction",
  "castles.number.birth_work": "Cycles-personne par naissance",
  "castles.number.crowd": "Population d’une zone pleine",
  "castles.number.start_deposit": "Gisements de départ",
  "castles.number.rest_ticks": "Cycles de repos",

  "castles.name.commoner": "Villageois",
  "castles.name.worker": "Ouvriers",
  "castles.name.attacker": "Attaquants",
  "castles.name.defender": "Défenseurs",
  "castles.name.wood": "Bois",
  "castles.name.gold": "Or",
  "castles.name.iron": "Fer",
  "castles.resource.wood": "bois",
  "castles.resource.gold": "or",
  "castles.resource.iron": "fer",
  "castles.count.commoner": "{count} villageois",
  "castles.count.worker": { one: "{count} ouvrier", other: "{count} ouvriers" },
  "castles.count.attacker": { one: "{count} attaquant", other: "{count} attaquants" },
  "castles.count.defender": { one: "{count} défenseur", other: "{count} défenseurs" },
  "castles.count.wood": "{count} de bois",
  "castles.count.gold": "{count} d’or",
  "castles.count.iron": "{count} de fer",
  "castles.nothing": "rien",
  "castles.people": { one: "{count} personne", other: "{count} personnes" },
  "castles.castles": { one: "{count} château", other: "{count} châteaux" },
  "castles.fate.fell": "Défaite",
  "castles.fate.left": "Abandon",

  "castles.board": "Le plateau. Les flèches choisissent une zone.",
  "castles.zone.unexplored": "Inexplorée",
  "castles.zone.battle": "Bataille",
  "castles.zone.castle": "Château",
  "castles.zone.site": "Chantier",
  "castles.zone.open": "Terre libre",
  "castles.zone.stale": "à la dernière visite",
  "castles.puff.castle": "Un château !",
  "castles.puff.truce": "Trêve",
  "castles.puff.won": "Victoire",
  "castles.truce": "Trêve {time}",
  "castles.time-left": "Temps restant",

  "castles.here": "Ici",
  "castles.train": "Former",
  "castles.send": "Envoyer",
  "castles.stores": "Réserves",
  "castles.deposits": "Dans le sol",
  "castles.carry": "Porter",
  "castles.people.of": "{label} à envoyer",
  "castles.carry.of": "{label} à emporter",
  "castles.all": "Tous",
  "castles.most": "tout",
  "castles.train.worker": "Former des ouvriers : {count}",
  "castles.train.attacker": "Former des attaquants : {count}",
  "castles.train.defender": "Former des défenseurs : {count}",
  "castles.price": "Coût",
  "castles.price.commoner": "1 par recrue",
  "castles.presets": "Qui part",
  "castles.preset.one": "Un",
  "castles.preset.one.hint": "Envoyer un éclaireur",
  "castles.preset.half": "Moitié",
  "castles.preset.half.hint": "Envoyer la moitié de chaque métier",
  "castles.preset.army": "Armée",
  "castles.preset.army.hint": "Envoyer attaquants et défenseurs",
  "castles.preset.settlers": "Colons",
  "castles.preset.settlers.hint": "Envoyer la moitié des ouvriers et des villageois, avec de quoi bâtir un château",
  "castles.preset.all": "Tous",
  "castles.preset.all.hint": "Envoyer tout le monde, avec toutes les réserves",
  "castles.send.north": "Envoyer au nord (W)",
  "castles.send.west": "Envoyer à l’ouest (A)",
  "castles.send.south": "Envoyer au sud (S)",
  "castles.send.east": "Envoyer à l’est (D)",
  "castles.aim": "Vers {zone} : {people}.",
  "castles.aim.carrying": "Vers {zone} : {people}, avec {goods}.",
  "castles.nobody": "Personne ici ne correspond à ce choix.",
  "castles.forecast.win": "D’après ce que vous y avez vu, vous gagnez, et il vous en reste {count}.",
  "castles.forecast.loss": "D’après ce que vous y avez vu, vous perdez, et il leur en reste {count}.",
  "castles.work.building": "Travaux",
  "castles.work.mining": "Extraction",
  "castles.work.births": "Naissances",
  "castles.per-minute": "{count} par minute",
  "castles.halted": "à l’arrêt",
  "castles.note.unexplored": "Seuls ceux qui ont des gens dans une zone peuvent la voir.",
  "castles.note.stale": "Telle qu’elle était il y a {time}. Envoyez quelqu’un y revoir.",
  "castles.note.loose": "À l’abandon ici : {goods}.",
  "castles.note.open": "Un ouvrier avec {cost} de chaque ressource commence ici un château.",
  "castles.note.halted": "Pour avancer, il faut au château un ouvrier et le reste de ses matériaux.",
  "castles.note.crowded": "À {crowd}, plus personne ne naît. Faites partir du monde.",
  "castles.spectating": "Les spectateurs voient seulement qui est encore en jeu. La rediffusion lèvera le brouillard.",
  "castles.hindsight": "Le brouillard est levé : voici tout ce qui s’est passé.",
  "castles.out": "Vous êtes hors jeu. À la fin de la partie, la rediffusion lèvera le brouillard.",

  "castles.how": "Choisissez qui part, puis glissez d’une de vos zones vers une autre.",
  "castles.hint.build": "Votre ouvrier bâtit un château. Laissez-le sur place, avec les réserves.",
  "castles.hint.move": "Envoyez un éclaireur : glissez depuis votre zone, ou utilisez ses flèches, ou W, A, S et D.",
  "castles.hint.fog": "Vous ne voyez que là où vous avez des gens. Un, Moitié, Armée et Tous (1 à 5) fixent qui part.",
  "castles.hint.truce": "Plus un château est peuplé, plus on y naît : rentrez vos gens avant qu’il soit fini.",
  "castles.hint.halted": "Rien ne se bâtit. Un château demande un ouvrier et {cost} de chaque ressource dans une zone.",
  "castles.hint.train": "Votre château est debout ! Formez des ouvriers d’abord, pour creuser, puis des soldats.",
  "castles.hint.settle": "Les colons fondent un autre château. Explorez avant d’attaquer, et emmenez des défenseurs.",

  "castles.feed": "Nouvelles",
  "castles.feed.born": { one: "{count} naissance.", other: "{count} naissances." },
  "castles.feed.mined": "Extrait : {goods}.",
  "castles.feed.trained": "{name} a formé {people}.",
  "castles.feed.dead": "{name} a perdu {people}.",
  "castles.event.began": "La partie commence.",
  "castles.event.truce-over": "La trêve est finie",
  "castles.event.building-started": "Les travaux commencent en {zone}.",
  "castles.event.building-halted": "Les travaux s’arrêtent en {zone}.",
  "castles.event.castle-built": "Un château se dresse en {zone}.",
  "castles.event.found": "{name} trouve {goods} en {zone}.",
  "castles.event.looted": "{name} prend {goods} aux vaincus en {zone}.",
  "castles.event.exhausted.wood": "Il n’y a plus de bois en {zone}.",
  "castles.event.exhausted.gold": "Il n’y a plus d’or en {zone}.",
  "castles.event.exhausted.iron": "Il n’y a plus de fer en {zone}.",
  "castles.event.turned-back": "La trêve refoule {name} de {zone} : un autre joueur la revendique.",
  "castles.event.battle-started": "Bataille en {zone} : {names}.",
  "castles.event.battle-won": "{name} l’emporte en {zone}.",
  "castles.event.battle-won.goods": "{name} l’emporte en {zone}, et gagne {goods}.",
  "castles.event.battle-lost": "{name} perd en {zone}.",
  "castles.event.battle-lost.goods": "{name} perd en {zone}, et cède {goods}.",
  "castles.event.fell": { one: "{names} succombe.", other: "{names} succombent ensemble." },
  "castles.event.left": "{names} quitte la partie, et ses gens disparaissent.",

  "castles.column.person": "Gens",
  "castles.column.cost": "Coût",
  "castles.column.attack": "Attaque",
  "castles.column.defence": "Défense",
  "castles.born": "naissent",
  "castles.rules": `
Soyez le **dernier joueur à avoir des gens**. Il n’y a pas de tours : le jeu avance à chaque cycle, soit une
demi-seconde à vitesse normale. Vous ne voyez que les zones où vous avez quelqu’un. Voici les valeurs standard, qu’une
table peut changer.

# Ce qui se fait tout seul
- Un ouvrier avec {castle_cost} de bois, d’or et de fer **bâtit un château**, en {castle_work} cycles-ouvrier. Chacun
  peut finir un chantier abandonné, ou s’installer dans un château vide.
- Dans un château, les ouvriers **extraient** une unité de chaque ressource tous les {mining_work} cycles-ouvrier,
  tant que durent les gisements.
- Dans un château, un villageois **naît** tous les {birth_work} cycles-personne, jusqu’à ce que la zone compte {crowd}
  personnes.
- Là où deux joueurs se rencontrent, il y a **bataille**, et rien d’autre.

# Ce que vous ordonnez
**Formez** des villageois dans un château, en payant sur les réserves de cette zone.`,
  "castles.rules.more": `
**Déplacez** des gens vers une zone voisine. Ils emportent ce que vous choisissez, et le dernier à partir prend tout.
Ils partent à la fin du cycle, après ses batailles, puis se reposent {rest_ticks} cycles. Pendant les {truce_ticks}
premiers cycles, une trêve refoule quiconque vise la zone d’un autre joueur.

# Batailles
À chaque cycle, chaque camp inflige autant de blessures que son attaque totale, réparties entre les autres. Une
personne meurt à {toughness} blessures par point de défense : les défenseurs d’abord, puis les attaquants, les
villageois et les ouvriers. Les survivants prennent les réserves du vaincu.

# La fin
Après {tick_limit} cycles, ceux qui restent sont classés par châteaux, puis par population. Un joueur absent une
minute est éliminé, sauf si la table prévoit qu’un bot le remplace.

# Pour jouer
Glissez d’une de vos zones vers une autre, ou appuyez sur une de ses flèches. Sur un long trajet, les gens repartent
après chaque repos, tant que cette page reste ouverte.

| Touche | Effet |
|---|---|
| Flèches, **N** | choisir une zone, ou la suivante des vôtres |
| **1** à **5** | qui part : un, moitié, armée, colons, tous |
| **W A S D**, ou Maj et une flèche | les envoyer |
| **Z**, **X**, **C** | former un ouvrier, un attaquant ou un défenseur ; avec Maj, tous |
| Échap | annuler les trajets |`,

  "castles.refusal.already-out": "Ce joueur est déjà hors jeu.",
  "castles.refusal.bad-board":
    "Le plateau doit avoir des gisements pour chaque zone, et une zone propre à chaque joueur.",
  "castles.refusal.board-too-small": "Un plateau de {zones} zones est trop petit pour {players} joueurs.",
  "castles.refusal.no-castle": "On ne forme des gens que dans une zone qui a un château.",
  "castles.refusal.nobody-chosen": "Choisissez au moins une personne.",
  "castles.refusal.nobody-there": "Vous n’avez personne dans cette zone.",
  "castles.refusal.not-a-trade":
    "Les villageois naissent d’eux-mêmes. Formez des ouvriers, des attaquants ou des défenseurs.",
  "castles.refusal.not-neighbours": "On avance d’une zone à la fois : au nord, au sud, à l’est ou à l’ouest.",
  "castles.refusal.number-range": "{name} doit être entre {min} et {max}.",
  "castles.refusal.still-resting": "Certains viennent d’arriver et se reposent encore.",
  "castles.refusal.too-few-commoners": "Seuls les villageois peuvent être formés, et vous en avez trop peu ici.",
  "castles.refusal.too-few-goods": "Ressource insuffisante dans cette zone : {resource}.",
  "castles.refusal.too-few-people": "Vous n’avez pas autant de gens sans ordres à cet endroit.",
};
