export default {
  "forfeit.absence": "L’absence de {name} a trop duré.",
  "forfeit.claim": "{name} n’était pas là, et la victoire a été réclamée.",
  "forfeit.time": "{name} a dépassé son temps.",
  "rating.fair":
    "Cinq parties contre un même adversaire comptent, puis une par jour ; de même pour les victoires sur des nouveaux venus.",
  "rating.graph": "La cote est passée de {from} à {to}",
  "rating.provisional": "Cote provisoire",
  "rating.question-mark": "Une cote porte un point d’interrogation tant que cinq parties n’ont pas compté.",
  "rating.yours": "Votre cote :",
  "reduced.newcomer":
    "Un résultat contre un nouveau venu n’a pas compté : cinq victoires ou nuls contre des nouveaux venus comptent, puis un par jour. Un nouveau venu n’a pas encore joué de partie complète contre trois adversaires.",
  "reduced.partly": "A compté en partie.",
  "reduced.repeat":
    "Le résultat entre des joueurs qui se sont affrontés si souvent n’a pas compté. Cinq de leurs parties comptent, puis une par jour.",
  "reduced.wholly": "N’a pas compté.",
  "versus.draws": "Nuls",
  "versus.game": "Jeu",
  "versus.losses": "Défaites",
  "versus.title": "Vous contre {name}",
  "versus.wins": "Victoires",
  "void.title": "Annulée",
  "void.why": "Elle a été abandonnée avant que deux joueurs aient joué, et ne compte donc pas.",
};
