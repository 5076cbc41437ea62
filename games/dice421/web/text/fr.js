export default {
  "dice421.tagline": "Trois dés, 21 jetons, et la chance du café du coin.",
  "dice421.report.tokens": "La circulation des jetons",
  "dice421.page.rolls": "Tous les lancers",
  "dice421.stat.games": "Manches",
  "dice421.stat.charge-rounds": "Tours de charge",
  "dice421.stat.discharge-rounds": "Tours de décharge",
  "dice421.stat.tokens-after-charge": "Jetons après la charge",
  "dice421.stat.tokens-after-discharge": "Jetons après la décharge",
  "dice421.stat.rounds-won": "Tours de décharge gagnés",
  "dice421.stat.four-two-ones": "421 obtenus",
  "dice421.stat.nenettes": "Nénettes",

  "dice421.option.wins": "Durée",
  "dice421.option.wins.value": { one: "Une manche", other: "En {count} gagnantes" },
  "dice421.option.wins.hint": "À trois ou quatre, les manches sont courtes : vous pouvez en jouer une série.",
  "dice421.option.clocks": "Après 30 secondes, le tour est terminé pour vous.",
  "dice421.option.stand": "Les suivants peuvent s’arrêter",
  "dice421.option.stand.hint": "Sinon, chacun lance autant de fois que le premier joueur, quitte à casser un 421.",

  "dice421.kind.four-two-one": "421 !",
  "dice421.kind.three-aces": "{digits}, trois as",
  "dice421.kind.two-aces": "{digits}, deux as",
  "dice421.kind.triple": "{digits}, brelan",
  "dice421.kind.run": "{digits}, suite",
  "dice421.kind.plain": "{digits}",
  "dice421.kind.nenette": "{digits}, la nénette",
  "dice421.ladder": "Du meilleur au pire",
  "dice421.others": "Autres",
  "dice421.tokens": { one: "{count} jeton", other: "{count} jetons" },
  "dice421.wins": { one: "{count} manche gagnée", other: "{count} manches gagnées" },
  "dice421.pot": "Pot",
  "dice421.player": "Joueur",
  "dice421.game": "Manche {game}",
  "dice421.round.charge": "Charge, tour {round}",
  "dice421.round.discharge": "Décharge, tour {round}",
  "dice421.aim.charge": "Le pire lancer prend des jetons au pot.",
  "dice421.aim.discharge": "Le meilleur lancer donne des jetons au pire.",
  "dice421.goal": "Le premier sans jetons gagne.",
  "dice421.hint.charge":
    "Les jetons sont à éviter. On partage d’abord le pot : chacun lance une fois, et le pire lancer en prend.",
  "dice421.hint.worth": "Le meilleur lancer fixe le nombre de jetons pris. Le 4-2-1 bat tout, puis viennent les as.",
  "dice421.hint.discharge": "Le pot est vide. Faites maintenant le meilleur lancer du tour pour donner des jetons.",
  "dice421.hint.keep-or-stand":
    "Touchez les dés à garder et relancez les autres, ou arrêtez-vous. Les as sont bons à garder.",
  "dice421.hint.keep": "Vous devez lancer autant de fois que le premier joueur. Touchez d’abord les dés à garder.",
  "dice421.mark.best": "Meilleur",
  "dice421.mark.worst": "Pire",
  "dice421.mark.winner": "Vainqueur",
  "dice421.mark.left": "Abandon",
  "dice421.last": "Tour précédent",
  "dice421.after.charge": { one: "Jetons après {count} tour de charge", other: "Jetons après {count} tours de charge" },
  "dice421.after.discharge": {
    one: "Jetons après {count} tour de décharge",
    other: "Jetons après {count} tours de décharge",
  },
  "dice421.history.hint":
    "Les lancers se lisent de gauche à droite. Les dés soulignés ont été gardés du lancer précédent.",

  "dice421.turn": "{name} a les dés",
  "dice421.turn.yours": "À vous",
  "dice421.left.free": { one: "encore {count} lancer", other: "jusqu’à {count} lancers" },
  "dice421.left.exact": { one: "{count} lancer", other: "{count} lancers, comme le premier" },
  "dice421.left.more": { one: "encore {count} lancer", other: "encore {count} lancers" },
  "dice421.roll": "Lancer",
  "dice421.reroll": { one: "Relancer {count} dé", other: "Relancer {count} dés" },
  "dice421.stand": "S’arrêter",
  "dice421.kept": "Gardé",
  "dice421.auto": "Faire mon premier lancer pour moi",
  "dice421.daily": "En jeu par jours, le premier lancer de chacun est automatique.",
  "dice421.all-kept": "Pour garder les trois, arrêtez-vous.",
  "dice421.must-throw": "Vous devez lancer autant de fois que le premier joueur : libérez au moins un dé.",
  "dice421.odds.better": "Mieux",
  "dice421.odds.lead": "En tête",
  "dice421.odds.top": "421",
  "dice421.percent": "{value} %",

  "dice421.rolled": "{name} fait {roll}",
  "dice421.rolled.again": "{name} relance les trois : {roll}",
  "dice421.rolled.for": "Lancer automatique pour {name} : {roll}",
  "dice421.rolled.keeping": "{name} garde {kept} et fait {roll}",
  "dice421.choice.stand": "S’arrêter sur {roll}.",
  "dice421.choice.keep": "Garder {kept} et relancer le reste.",
  "dice421.choice.reroll": "Relancer les trois dés.",
  "dice421.stood": "{name} s’arrête là.",
  "dice421.timed-out": "{name} n’a plus de temps : ses dés sont joués d’office.",
  "dice421.left": "{name} quitte la table.",
  "dice421.tie.start": "Le plus haut dé commence",
  "dice421.tie.best": "Égalité en tête ; le plus haut dé gagne",
  "dice421.tie.worst": "Égalité en queue ; le plus petit dé perd",
  "dice421.toss": "{name} fait {die}",
  "dice421.judged": "{best} a la meilleure combinaison, {roll}, et {worst} la plus mauvaise.",
  "dice421.took": { one: "{name} prend {count} jeton dans le pot.", other: "{name} prend {count} jetons dans le pot." },
  "dice421.took.nenette": {
    one: "{name} prend {count} jeton pour la nénette.",
    other: "{name} prend {count} jetons pour la nénette.",
  },
  "dice421.gave": { one: "{from} donne {count} jeton à {to}.", other: "{from} donne {count} jetons à {to}." },
  "dice421.won": "{name} n’a plus de jetons !",

  "dice421.rules": `
Soyez le premier **sans jetons**. Une manche a deux moitiés : les 21 jetons du pot sont partagés, puis passent de main
en main.

# La charge
Chacun jette trois dés, une seule fois. Le pire lancer tire du pot autant de jetons que vaut le meilleur. Qui fait
**221**, la nénette, en prend d’abord 2 de plus, quoi qu’il arrive. On continue tant que le pot n’est pas vide.

# La décharge
Le plus haut dé ouvre le jeu ; ensuite, c’est au perdant du dernier tour. Le premier joueur lance, puis peut relancer
les dés de son choix jusqu’à deux fois. Les suivants doivent lancer **exactement autant de fois**, au moins un dé à
chaque fois.

Le meilleur lancer donne au pire autant de jetons qu’il en vaut, ou tous ceux qu’a son auteur. Qui finit un tour sans
jetons gagne, et les autres sont classés du moins chargé au plus chargé.

# Les combinaisons et leur valeur`,
  "dice421.rules.daily":
    "# Par jours\nUn tour dispose des jours de la table. Tout lancer sans décision est fait pour vous : toute la charge, et le premier lancer de chaque tour. On vous demande seulement quoi garder, ou si vous vous arrêtez.",
  "dice421.rules.more": `
Les 39 lancers ordinaires se comparent à partir du plus haut dé : 632 bat donc 541 et 631. Les égalités se règlent
avec un dé chacun.

# Pour jouer
- Cliquez sur un dé, ou tapez **1**, **2** ou **3**, pour le garder.
- **R** ou la barre d’espace lance, et **S** s’arrête.
- Vous avez 30 secondes, après quoi vos dés sont joués pour vous.`,

  "dice421.refusal.already-left": "Ce joueur est déjà parti.",
  "dice421.refusal.already-rolled": "Vous avez déjà lancé. Choisissez les dés à garder, et relancez les autres.",
  "dice421.refusal.must-reroll": "Le premier joueur a lancé {throws} fois : vous devez en faire autant.",
  "dice421.refusal.nothing-thrown": "Il faut relancer au moins un dé.",
  "dice421.refusal.roll-first": "Lancez d’abord les trois dés.",
  "dice421.refusal.wins-range": "Une partie se joue en 1 à {max} manches gagnantes.",
};
