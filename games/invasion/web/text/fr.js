export default {
  "invasion.tagline": "Dés rouges, dés bleus, et 42 territoires à conquérir.",
  "invasion.seats-hint": "L’ordre de jeu est tiré au sort au début de la partie.",
  "invasion.report.board": "Le plateau",
  "invasion.stat.rounds": "Manches",
  "invasion.stat.territories": "Territoires",
  "invasion.stat.conquests": "Conquêtes",
  "invasion.stat.eliminations": "Rivaux vaincus",
  "invasion.stat.rolls": "Lancers",
  "invasion.stat.armies-destroyed": "Armées détruites",
  "invasion.stat.armies-lost": "Armées perdues",

  "invasion.board": "Plateau",
  "invasion.board.halcyra": "Six terres autour d’une mer",
  "invasion.board.ombrava": "De longs fronts le long d’un fleuve",
  "invasion.board.kesmere": "Petit, pour une partie courte",
  "invasion.board.no-upload": "Aucun",
  "invasion.board.hint": "Tout fichier .map de Domination ou de Conquest, jusqu’à 1000 territoires.",
  "invasion.board.size": {
    one: "{name} : {territories} territoires en une région",
    other: "{name} : {territories} territoires en {count} régions",
  },
  "invasion.gallery": "Plateaux",
  "invasion.gallery.make": "Charger un plateau",
  "invasion.gallery.size": "Territoires : {territories} · Régions : {regions}",
  "invasion.board.small": "Ce plateau a moins de territoires que la table n’a de joueurs.",
  "invasion.board.own": "Plateau personnel",
  "invasion.preset": "Règles",
  "invasion.preset.standard": "Standard",
  "invasion.preset.classic": "Classiques",
  "invasion.option.move_in": "Avancée libre",
  "invasion.option.move_in.hint": "Après une conquête, faites entrer autant d’armées que vous voulez.",
  "invasion.option.cards": "Cartes",
  "invasion.option.cards.hint":
    "Les conquêtes rapportent des cartes secrètes. Chaque trio vaut plus d’armées que le précédent.",
  "invasion.option.rounds": "Limite de manches",
  "invasion.option.minutes": "Limite de minutes",
  "invasion.option.clocks": "30 secondes pour les renforts, et pour chaque attaque.",
  "invasion.option.none": "0 : sans limite.",
  "invasion.limit.rounds": { one: "{count} manche", other: "Jusqu’à {count} manches" },
  "invasion.limit.minutes": { one: "{count} minute", other: "Jusqu’à {count} minutes" },

  "invasion.colour.red": "Rouge",
  "invasion.colour.blue": "Bleu",
  "invasion.colour.green": "Vert",
  "invasion.colour.yellow": "Jaune",
  "invasion.colour.purple": "Violet",
  "invasion.colour.orange": "Orange",
  "invasion.percent": "{value}%",
  "invasion.percent.above": ">{value}%",
  "invasion.percent.below": "<{value}%",

  "invasion.map": "Carte de {name}. Les flèches passent d’un territoire à l’autre, et Entrée en choisit un.",
  "invasion.territory": "{name}, région {region}",
  "invasion.territory.held": { one: "{owner}, {count} armée", other: "{owner}, {count} armées" },
  "invasion.territory.chance": "{chance} de chances de conquête",
  "invasion.region": "{name} +{bonus}",
  "invasion.region.held": "aux mains de {name}",
  "invasion.dice": "Le dernier lancer",
  "invasion.dice.idle": "Rouge attaque, bleu défend",

  "invasion.caption": { one: "{count} territoire", other: "{count} territoires" },
  "invasion.round": "Manche {round}",
  "invasion.round.of": "Manche {round}/{limit}",
  "invasion.ledger": "Possessions",
  "invasion.ledger.player": "Joueur",
  "invasion.ledger.player.long": "Joueurs, dans l’ordre de jeu",
  "invasion.ledger.territories": "Terr.",
  "invasion.ledger.territories.long": "Territoires détenus",
  "invasion.ledger.armies": "Arm.",
  "invasion.ledger.armies.long": "Armées sur le plateau",
  "invasion.ledger.income": "Renf.",
  "invasion.ledger.income.long": "Renforts au prochain tour",
  "invasion.ledger.reserve": "+{count}",
  "invasion.out.eliminated": "Hors jeu",
  "invasion.out.resigned": "A quitté la partie",
  "invasion.defence": "En cas d’attaque, défendre avec",
  "invasion.defence.daily": "Cet ordre défend pour vous. Changez-le à tout moment.",
  "invasion.defence.most": "Maximum",
  "invasion.defence.one": "Un dé",
  "invasion.defence.ask": "Au choix",
  "invasion.defence.one.note": "un dé",
  "invasion.defence.ask.note": "choisit",

  "invasion.waiting.colours": "{name} choisit sa couleur",
  "invasion.waiting.placement": "Placement des armées",
  "invasion.waiting.reinforce": "{name} place ses renforts",
  "invasion.waiting.attack": "{name} passe à l’action",
  "invasion.waiting.defend": "{name} choisit comment défendre {to}",
  "invasion.waiting.move-in": "{name} entre dans {to}",
  "invasion.waiting.over": "La guerre est finie",
  "invasion.waiting.hint": "Tenez une région entière au début de votre tour pour gagner son bonus.",
  "invasion.colours.title": "Choisissez votre couleur",
  "invasion.place.title": { one: "Placez {count} armée", other: "Placez {count} armées" },
  "invasion.place.opening": "Choisissez vos territoires. Tous placent en même temps, et le reste est placé pour vous.",
  "invasion.place.hint": "Choisissez vos territoires. Les armées non placées à temps sont perdues.",
  "invasion.place.untimed": "Choisissez vos territoires, ou répartissez le reste sur le front.",
  "invasion.place.handful": "Chaque clic place",
  "invasion.place.all": "Tout",
  "invasion.place.spread": "Répartir le reste",
  "invasion.attack": "Attaquer",
  "invasion.attack.from": "D’où attaquez-vous ?",
  "invasion.attack.to": "Quelle cible pour {from} ?",
  "invasion.attack.nowhere": "{from} ne touche aucun ennemi",
  "invasion.attack.hint":
    "Choisissez un territoire qui a des armées en trop. Ses voisins affichent vos chances de les prendre.",
  "invasion.attack.title": "{from} → {to}",
  "invasion.force": "{name} ({count})",
  "invasion.assault": "Assaut {chance}",
  "invasion.odds": {
    one: "Un assaut continue jusqu’à vaincre ou s’épuiser. La défense a {count} dé.",
    other: "Un assaut continue jusqu’à vaincre ou s’épuiser. La défense a {count} dés.",
  },
  "invasion.odds.about": "Avec autant d’armées, {chance} est une bonne estimation.",
  "invasion.keep": "En réserve : {count}",
  "invasion.roll": "Lancer {count}",
  "invasion.outcome.win": "{chance} seul le défenseur perd",
  "invasion.outcome.split": "{chance} une perte chacun",
  "invasion.outcome.lose": "{chance} vous seul perdez",
  "invasion.outcome.short.win": "▲{chance}",
  "invasion.outcome.short.split": "={chance}",
  "invasion.outcome.short.lose": "▼{chance}",
  "invasion.fortify": "Manœuvrer",
  "invasion.fortify.from": "Quelles armées déplacer ?",
  "invasion.fortify.to": "Où vont-elles depuis {from} ?",
  "invasion.fortify.nowhere": "Aucun passage ne relie {from} à vos autres territoires",
  "invasion.fortify.hint": "Un seul déplacement à travers vos territoires. Il finit votre tour.",
  "invasion.fortify.title": "Renforcer {to} depuis {from}",
  "invasion.fortify.go": "Déplacer et finir",
  "invasion.move": { one: "Déplacer {count} armée", other: "Déplacer {count} armées" },
  "invasion.end-turn": "Fin du tour",
  "invasion.back": "Retour",
  "invasion.defend.attack": "{name} attaque {to}",
  "invasion.defend.assault": "{name} donne l’assaut à {to}",
  "invasion.defend.hint":
    "{from} a {theirs} armées, et vous {yours}. Deux dés gagnent plus souvent, mais risquent deux armées.",
  "invasion.defend.dice": { one: "Défendre avec {count} dé", other: "Défendre avec {count} dés" },

  "invasion.move-in.title": "{to} est à vous. Combien entrent ?",
  "invasion.move-in.hint": "Une armée doit rester en arrière.",
  "invasion.move-in": "Avancer",
  "invasion.move-in.none": "Pas plus",
  "invasion.card.infantry": "Infanterie",
  "invasion.card.cavalry": "Cavalerie",
  "invasion.card.artillery": "Artillerie",
  "invasion.card.wild": "Joker",
  "invasion.cards": { one: "{count} carte", other: "{count} cartes" },
  "invasion.cards.none": "Une conquête vaut une carte",
  "invasion.cards.due": "Une carte à la fin de ce tour",
  "invasion.cards.look": "Retourner les cartes",
  "invasion.cards.next": "Trio suivant",
  "invasion.trade": "Échanger : +{armies}",
  "invasion.trade.another": "Autre trio",
  "invasion.trade.title": "Échangez un trio de cartes",
  "invasion.trade.full": "Avec cinq cartes ou plus, il faut échanger avant de continuer.",
  "invasion.trade.hint": "Vous avez un trio. Échangez-le avant de placer la dernière armée, ou gardez-le.",

  "invasion.hint.goal":
    "Le dernier en lice gagne. Choisissez vos territoires pour masser des armées là où vous attaquerez.",
  "invasion.hint.region": "{name} rapporte +{bonus} par tour, et vous en tenez {held} sur {size}. Placez-y vos armées.",
  "invasion.hint.attack":
    "Choisissez un de vos territoires avec 2 armées ou plus. Attaquez à volonté, puis finissez le tour.",
  "invasion.hint.target": "Chaque ennemi voisin affiche vos chances de le prendre. Plus de 70%, c’est un bon pari.",
  "invasion.hint.odds": "L’assaut lance pour vous jusqu’au bout. L’égalité profite au défenseur.",
  "invasion.hint.move-in": "Avancez pour attaquer encore, mais laissez une garde si un ennemi reste voisin.",
  "invasion.hint.card":
    "Une conquête dans le tour donne une carte. Trois pareilles, ou une de chaque, valent des armées.",
  "invasion.hint.fortify": "Fini d’attaquer ? Manœuvrer amène des armées au front, et finit votre tour.",

  "invasion.choice.place": "Renforcer {list}.",
  "invasion.choice.spread": "Répartir les armées sur le front.",
  "invasion.choice.attack": "Attaquer {to} depuis {from}, en lançant {dice}.",
  "invasion.choice.assault": "Donner l’assaut à {to} depuis {from}.",
  "invasion.choice.keep": "En garder {keep} en réserve.",
  "invasion.choice.move-in": "En faire entrer {armies} de plus dans {to}.",
  "invasion.choice.stay": "Ne faire entrer personne de plus dans {to}.",
  "invasion.choice.fortify": "En déplacer {armies} de {from} à {to}, et finir le tour.",
  "invasion.choice.end-turn": "S’arrêter, et finir le tour.",

  "invasion.log.order": "Ordre de jeu : {names}.",
  "invasion.log.colour": "{name} choisit sa couleur : {colour}.",
  "invasion.log.dealt": {
    one: "Les territoires sont distribués. Chaque joueur a {count} armée.",
    other: "Les territoires sont distribués. Chaque joueur a {count} armées.",
  },
  "invasion.log.placed": {
    one: "{name} place {count} armée sur {to}.",
    other: "{name} place {count} armées sur {to}.",
  },
  "invasion.log.spread": {
    one: "{name} répartit {count} armée sur le front.",
    other: "{name} répartit {count} armées sur le front.",
  },
  "invasion.log.turn": {
    one: "Manche {round} : {name} reçoit {count} armée",
    other: "Manche {round} : {name} reçoit {count} armées",
  },
  "invasion.log.forfeited": {
    one: "{name} n’a plus de temps et perd {count} armée.",
    other: "{name} n’a plus de temps et perd {count} armées.",
  },
  "invasion.log.challenged": "{name} doit choisir comment défendre {to}.",
  "invasion.log.hit": "{from} fait {red} contre {blue} : {to} perd {destroyed}.",
  "invasion.log.split": "{from} fait {red} contre {blue} : perd 1, tout comme {to}.",
  "invasion.log.repelled": "{from} fait {red} contre {blue} face à {to}, et perd {lost}.",
  "invasion.log.conquered": {
    one: "{name} prend {to} à {loser} avec {count} armée.",
    other: "{name} prend {to} à {loser} avec {count} armées.",
  },
  "invasion.log.eliminated": "{name} élimine {loser}.",
  "invasion.log.fortified": {
    one: "{name} déplace {count} armée de {from} à {to}.",
    other: "{name} déplace {count} armées de {from} à {to}.",
  },
  "invasion.log.moved-in": "{name} en fait entrer {armies} de plus dans {to}.",
  "invasion.log.card-earned": "{name} gagne une carte.",
  "invasion.log.card-drawn": "La carte : {card}.",
  "invasion.log.cards-taken": "{name} prend {cards} à {loser}.",
  "invasion.log.trade-demanded": "{name} a la main pleine, et doit échanger.",
  "invasion.log.traded": "{name} échange un trio ({cards}) contre {armies} armées.",
  "invasion.log.passed": "{name} finit son tour.",
  "invasion.log.timed-out": "{name} n’a plus de temps, et son tour passe.",
  "invasion.log.defence.most": "{name} défendra avec le maximum de dés.",
  "invasion.log.defence.one": "{name} défendra avec un dé.",
  "invasion.log.defence.ask": "{name} choisira chaque défense.",
  "invasion.log.resigned": "{name} abandonne. Ses armées restent et se défendent.",
  "invasion.log.limit": "La limite est atteinte. Les territoires départagent, puis les armées.",

  "invasion.rules.classic":
    "# Options classiques\n- **Avancée libre :** après une conquête, vous choisissez combien d’armées suivent. Une reste en arrière.\n- **Cartes :** un tour avec une conquête rapporte une carte secrète. Pendant les renforts, échangez-en trois pareilles ou une de chaque ; le joker remplace n’importe laquelle. Les trios valent 4, 6, 8, 10, 12, 15 armées, puis 5 de plus à chaque fois, quel que soit le joueur. Avec cinq cartes, il faut échanger. Qui prend le dernier territoire d’un joueur prend ses cartes.",
  "invasion.rules.daily":
    "# Par jours\nLes jours de la table couvrent tout votre tour, à la place des chronos ci-dessus. Les couleurs sont attribuées, et votre ordre permanent défend pour vous : personne n’est consulté.",
  "invasion.rules.goal":
    "Soyez le dernier joueur sur le plateau. Deux territoires ont une frontière s’ils se touchent, ou si une ligne pointillée les relie. Une région donne son bonus à qui la tient tout entière.",
  "invasion.rules": `
# Mise en place
L’ordre de jeu est tiré au sort, et chacun choisit sa couleur dans cet ordre, en 10 secondes. Les territoires sont
distribués à parts égales. Puis tous ont 60 secondes pour placer, en même temps, le reste de leurs armées.

| Joueurs | 3 | 4 | 5 | 6 |
|---|---|---|---|---|
| Armées chacun, sur 42 territoires | 40 | 35 | 30 | 25 |
| Points du vainqueur | 16 | 24 | 32 | 40 |
| Points du deuxième | 4 | 6 | 8 | 10 |

# Votre tour
- **Renforcez-vous** du tiers de vos territoires, arrondi vers le haut, plus les bonus de vos régions. Ce qui n’est
  pas placé après 30 secondes est perdu.
- **Attaquez** par une frontière autant de fois que vous voulez, avec 1 à 3 armées. Une armée reste toujours en
  arrière.
- **Manœuvrez** une fois, à travers vos territoires. Cela finit votre tour, tout comme 30 secondes sans attaque ni
  déplacement.

# Les dés
L’attaquant lance un dé rouge par armée, et le défenseur 1 ou 2 dés bleus. On compare les plus hauts, puis les
deuxièmes. Le dé le plus bas perd une armée, et **l’égalité profite au défenseur**. Quand le dernier défenseur tombe,
seules les armées de ce lancer entrent.

Un **assaut** relance sans cesse, jusqu’à vaincre ou ne vous laisser que votre réserve. Votre **consigne** fixe votre
défense : avec le maximum de dés, avec un seul, ou au choix, avec 10 secondes pour répondre.

# La fin
Le dernier joueur en lice gagne, et le dernier éliminé est deuxième. Si vous abandonnez, vos armées restent et se
défendent. À une limite de manches ou de minutes, les territoires départagent, puis les armées.

# Touches
Allez à la carte avec Tab, parcourez-la avec les flèches, et choisissez avec Entrée. Chaque bouton affiche sa touche,
et Échap annule un choix.`,

  "invasion.refusal.already-out": "Vous êtes hors de cette partie.",
  "invasion.refusal.attack-count": "Armées avec lesquelles {territory} peut attaquer : de 1 à {max}.",
  "invasion.refusal.attack-or-move": "Vous pouvez maintenant attaquer, manœuvrer ou finir votre tour.",
  "invasion.refusal.board-too-small": "Le plateau a {territories} territoires, trop peu pour {players} joueurs.",
  "invasion.refusal.cards-not-held": "Vous n’avez pas ces cartes.",
  "invasion.refusal.choose-colour": "Choisissez d’abord votre couleur.",
  "invasion.refusal.colour-taken": "Un autre joueur a cette couleur.",
  "invasion.refusal.defend-count": "Vous pouvez défendre avec 1 ou 2 dés.",
  "invasion.refusal.defend-first": "Choisissez avec combien de dés défendre.",
  "invasion.refusal.keep-count": "Un assaut depuis {territory} peut garder en réserve de 1 à {max} armées.",
  "invasion.refusal.last-army": "La dernière armée de {territory} doit y rester.",
  "invasion.refusal.move-count": "Vous pouvez retirer de 1 à {max} armées de {territory}.",
  "invasion.refusal.move-in-count": "De 0 à {max} armées de plus peuvent entrer.",
  "invasion.refusal.move-in-first": "Choisissez d’abord combien d’armées entrent.",
  "invasion.refusal.no-border": "Aucune frontière ne mène de {from} à {to}.",
  "invasion.refusal.no-asking":
    "En jeu par jours, le défenseur n’est pas consulté. Défendez avec le maximum de dés, ou avec un seul.",
  "invasion.refusal.no-path": "Aucun chemin par vos territoires ne mène de {from} à {to}.",
  "invasion.refusal.no-such-territory": "Le plateau n’a pas de territoire numéro {territory}.",
  "invasion.refusal.not-a-set":
    "Un trio, c’est trois cartes pareilles, ou une de chaque sorte. Le joker remplace n’importe laquelle.",
  "invasion.refusal.not-your-territory": "{territory} n’est pas à vous.",
  "invasion.refusal.option-out-of-range": "L’option {option} ne peut pas dépasser {max}.",
  "invasion.refusal.own-territory": "{territory} est déjà à vous.",
  "invasion.refusal.place-count": "Vous pouvez placer de 1 à {max} armées.",
  "invasion.refusal.place-first": "Placez d’abord toutes vos armées.",
  "invasion.refusal.trade-first": "Votre main est pleine. Échangez d’abord un trio.",
  "invasion.refusal.unfit-board": "Ce plateau est injouable : {cause}.",
};
