export default {
  "import.badge": "Importée",
  "import.checking": "Vérification de la partie…",
  "import.hint":
    "Regardez une partie téléchargée depuis n’importe quel serveur Warren. Vos 20 dernières sont conservées, et aucune ne compte dans les scores.",
  "import.load": "Charger le fichier d’une partie",
  "import.none": "Vous n’avez importé aucune partie.",
  "matches.imported": "Importées",

  "play-on.hint":
    "Une nouvelle partie commence à cet instant, avec de nouveaux dés et sans chrono. Elle ne compte ni pour le classement ni pour les statistiques.",
  "play-on.level": "Bots aux autres places",
  "play-on.play": "Jouer",
  "play-on.seats": "À la place de qui jouez-vous ?",
  "play-on.source": "Partie d’origine",
  "play-on.title": "Reprendre à partir d’ici",

  "proof.checking": "Vérification des dés…",
  "proof.details": "Détails",
  "proof.false": "Le journal contredit les règles",
  "proof.hash": "Empreinte de la graine",
  "proof.hash-live": "Elle engage le serveur. Il révèle la graine à la fin de la partie, et la rediffusion la vérifie.",
  "proof.hash-noted": "L’empreinte que ce navigateur a vue pendant la partie",
  "proof.hash-seen": "Ce navigateur a vu la même pendant la partie.",
  "proof.hash-unseen": "Ce navigateur n’a pas vu la partie se jouer. Qui l’a vue peut comparer avec la sienne.",
  "proof.imported":
    "Cette partie vient d’un fichier. Elle concorde avec les règles et avec sa propre graine, ce qui ne prouve ni où ni par qui elle a été jouée.",
  "proof.inherited":
    "Cette partie est la reprise d’une autre. Entrées qui en viennent, vérifiées avec leur propre graine : {inputs}. La graine ci-dessous est celle de la suite.",
  "proof.no-numbers": "Aucun joueur n’a donné de nombre : les dés viennent de la seule graine.",
  "proof.number": "Nombre donné par {name}",
  "proof.other-seed": "Ce n’est pas la graine promise",
  "proof.recomputed":
    "Le serveur a rejoué la partie et obtenu les mêmes événements. Entrées : {inputs}. Lancers : {rolls}.",
  "proof.seed": "Graine",
  "proof.sent-here": "Ce navigateur l’a envoyé.",
  "proof.stirred": "Lancers sur lesquels il a pesé : {stirred} sur {rolls}.",
  "proof.title": "Preuve des dés",
  "proof.true": "Tous les lancers concordent",
  "proof.true-no-dice": "Tous les coups concordent",
  "proof.unused": "Un nombre envoyé par ce navigateur n’est pas dans le journal",
  "proof.unused-hint": "C’est normal si vous avez d’abord ouvert la partie sur un autre appareil.",
  "proof.without-you": "Tout concorde, mais sans le nombre de ce navigateur",
  "proof.yourself": "Vérifiez vous-même",
  "proof.yourself-hint": "Téléchargez la partie et lancez ceci : vous n’aurez pas à croire le serveur sur parole.",

  "replay.link": "Lien vers ce moment",
  "replay.still-secret":
    "Un joueur de cette partie est encore en lice dans le tournoi : ce qu’il a apporté reste secret. Sa vue, la vue sans secrets, le téléchargement et la vérification des dés s’ouvriront quand il aura fini.",

  "review.title": "Analyse",
  "review.of": "Analyse de {game}",
  "review.working": "Analyse de la partie…",
  "review.graph": "Chances de gagner",
  "review.turning-points": "Tournants",
  "review.everyone": "Tous",
  "review.played": "Joué",
  "review.better": "Mieux",
  "review.loss": "D’après ce que {name} voyait, cela a coûté environ {points} points de chances de gagner.",
  "review.hindsight": "Le plateau montre ce moment sans rien cacher.",
  "review.flawless": "L’analyse n’a trouvé aucune erreur nette.",
  "review.flawless.one": "L’analyse n’a trouvé aucune erreur nette de {name}.",
  "review.hurried": "La partie est trop longue pour tout analyser. Choix analysés : {judged} sur {choices}.",
};
