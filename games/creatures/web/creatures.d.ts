// deno-fmt-ignore-file
// Generated from the Rust types by `./dev docs`. Do not edit.

/** An ability, as it is shown. */
export interface AbilityCard {
  /** What it does. */
  about: string;
  /** Its number in the generation. */
  id: EffectId;
  /** Its name. */
  name: string;
}

export type Action = Choice;

/** What decides whether a move hits. It has stages, and no base value. */
export type Aim = "accuracy" | "evasion";

/** The answer to the query of the same name. */
export type Answer =
  /** Each is an action. */
  | { type: "choices"; choices: Choice[] }
  /** It has no `type`. */
  | Dex;

/** Which stats a move's damage uses, if it deals any. */
export type Category = "physical" | "special" | "status";

/** What a trainer does with a turn. It is secret, and can be changed, until both have chosen. */
export type Choice =
  /** The creature in the field uses a move. One with no PP left may be chosen, and fails. */
  | {
    type: "move";
    /** Which of its moves, from 0. */
    slot: number;
  }
  /** An able creature from the bench takes the field. This is also how a lead or a replacement is chosen. */
  | {
    type: "switch";
    /** Its place in the team, from 0. */
    member: number;
  };

/** One creature of a team. */
export interface CreatureView {
  /** Its ability, unless only its species is known. */
  ability?: AbilityCard | null;
  /** Its status and its volatile statuses. */
  effects: EffectView[];
  /** Its gender, unless only its species is known. */
  gender?: Gender | null;
  /** 0 when it is knocked out. */
  hp: number;
  /** The item that it holds. A foe's is absent until it has shown itself. */
  item?: ItemCard | null;
  /** The item that it held, and has used up or lost. */
  lost_item?: ItemCard | null;
  /** Its full HP. */
  max_hp: number;
  /** The moves that the viewer knows of, by slot. */
  moves: { [key: string]: MoveView };
  /** Its species' name. */
  name: string;
  /** Its species' number in the generation. */
  species: SpeciesId;
  /** Its species' other stats. */
  stats: {
    attack?: number;
    defence?: number;
    "special-attack"?: number;
    "special-defence"?: number;
    speed?: number;
  };
  /** One or two. */
  types: TypeTag[];
}

/** The catalogue of one generation. */
export interface Dex {
  /** Multipliers in percent, by attacking and then defending type; pairs left out are 100. */
  chart: { [key: string]: { [key: string]: number } };
  /** The items that any creature may hold. Absent if there are none. */
  items?: ItemCard[];
  /** Its moves, by their numbers. */
  moves: MoveCard[];
  /** The generation's number. */
  number: number;
  /** Its creatures. */
  species: SpeciesCard[];
  /** The teams that it suggests. */
  teams: Team[];
  /** Its title. */
  title: string;
  /** Its types. */
  types: TypeTag[];
}

/** A number that stands for a name, within one generation. */
export type EffectId = number;

/** Where an effect lives. */
export type EffectKind =
  /** Part of a creature. */
  | "ability"
  /** Held by a creature until it is discarded. */
  | "item"
  /** On a creature, one at a time; it survives a switch. */
  | "status"
  /** On a creature, several at once; a switch clears them. */
  | "volatile"
  /** On one trainer's side, several at once. */
  | "side"
  /** On the field, one at a time. */
  | "weather"
  /** On the field, one at a time. */
  | "terrain"
  /** On the field, one at a time. */
  | "room";

/** An effect in force. */
export interface EffectView {
  /** What it does. */
  about: string;
  /** As `#rrggbb`, if the generation gives one. */
  colour?: string | null;
  /** Its own counter. */
  count: number;
  /** Its own HP, if it takes hits in its holder's place. */
  hp?: number | null;
  /** Its number in the generation. */
  id: EffectId;
  /** Where it lives. */
  kind: EffectKind;
  /** From 1. */
  layers: number;
  /** Its name. */
  name: string;
  /** The move that was in play when it began. */
  remembered?: MoveId | null;
  /** The turns left, counting this one. Secret for an effect on a creature. */
  turns?: number | null;
}

/** Why a match ended. */
export type Ending =
  /** The game's own goal was reached. */
  | "goal"
  /** A limit of turns or time ran out. */
  | "limit"
  /** Too many players left. */
  | "resignation"
  /** The players agreed a draw. */
  | "agreement"
  /** The server closed it. Nobody won. */
  | "closed";

/**
 * Something that happened. `seat` means that trainer's creature in the field, whose name is `creature`. In a `text`,
 * `{name}` stands for that creature, or for the trainer if the event is about a side.
 */
export type Event =
  /** Both trainers are asked to choose. */
  | { type: "turn-began"; turn: number }
  /** The trainers have seen each other's species, and are asked for their leads. */
  | { type: "teams-shown" }
  /** Trainers whose creature is out are asked who comes in. A new turn follows if `turn_over`. */
  | { type: "replacements-asked"; turn_over: boolean }
  /**
   * The turn stops for this trainer to say who takes the creature's place. The phase is `replacements` until then.
   * With `foe_to_act`, the other trainer's choice is carried out afterwards.
   */
  | { type: "switch-asked"; creature: string; foe_to_act: boolean; seat: Seat }
  /** The turn goes on after `switch-asked`. */
  | { type: "turn-resumed" }
  /** A creature is driven from the field. The one that enters is drawn at random. */
  | { type: "forced-out"; creature: string; seat: Seat }
  /** Told only to the one who chose. */
  | { type: "chose"; choice: Choice; seat: Seat }
  /** This trainer has chosen, and may still change their mind. */
  | { type: "ready"; seat: Seat }
  /** A creature takes the field, by choice if `switched`. */
  | { type: "entered"; creature: string; member: number; seat: Seat; switched: boolean }
  /** A move is used, and has `pp` left. */
  | {
    type: "used";
    category: Category;
    creature: string;
    move_type: string;
    name: string;
    pp: number;
    seat: Seat;
    slot: number;
  }
  /** The move that this seat used came to nothing. */
  | { type: "failed"; seat: Seat; why: Failure }
  /** A blow takes `amount` HP and leaves `hp`; `effectiveness` is the chart's multiplier in percent. */
  | {
    type: "hit";
    amount: number;
    creature: string;
    critical?: boolean;
    effectiveness: number;
    hp: number;
    seat: Seat;
  }
  /** The effect `by` takes a blow in this creature's place: `amount` and `hp` are of the effect's own HP. */
  | {
    type: "absorbed";
    amount: number;
    by: string;
    creature: string;
    critical: boolean;
    effect: EffectId;
    effectiveness: number;
    hp: number;
    seat: Seat;
  }
  /** This seat's move, which is one of several hits, has landed so many. */
  | { type: "hits-counted"; hits: number; seat: Seat }
  /** HP is lost other than to a blow. */
  | {
    type: "hurt";
    amount: number;
    cause: string;
    creature: string;
    hp: number;
    seat: Seat;
  }
  /** HP is regained. */
  | {
    type: "healed";
    amount: number;
    cause: string;
    creature: string;
    hp: number;
    seat: Seat;
  }
  /** A stat moves `by` stages, to `stage`. */
  | {
    type: "shifted";
    by: number;
    creature: string;
    seat: Seat;
    stage: number;
    stat: Stat;
  }
  /** Accuracy or evasion moves `by` stages, to `stage`. */
  | {
    type: "aim-shifted";
    by: number;
    creature: string;
    seat: Seat;
    stage: number;
    stat: Aim;
  }
  /** A move loses PP, and has `pp` left. */
  | {
    type: "sapped";
    creature: string;
    name: string;
    pp: number;
    seat: Seat;
    slot: number;
  }
  /** The events that follow come from this ability. */
  | { type: "triggered"; ability: string; creature: string; seat: Seat }
  /** The events that follow come from this held item, which everyone knows of from now on. */
  | { type: "item-triggered"; creature: string; item: string; seat: Seat }
  /** A creature's item is gone: `used` up by its own rule, or else taken from it. */
  | { type: "item-lost"; creature: string; item: string; seat: Seat; used: boolean }
  /** An effect begins, or gains a layer. With no `text` it needs no mention. */
  | {
    type: "began";
    creature?: string | null;
    effect: EffectId;
    kind: EffectKind;
    layers: number;
    name: string;
    place: Place;
    remembered?: MoveId | null;
    text?: string | null;
  }
  /** An effect has this many turns left. Nobody is told if it is on a creature. */
  | { type: "timed"; effect: EffectId; place: Place; turns: number }
  /** An effect's own counter changes. */
  | { type: "counted"; count: number; effect: EffectId; place: Place }
  /** An effect ends. With no `text` it needs no mention. */
  | {
    type: "lifted";
    creature?: string | null;
    effect: EffectId;
    name: string;
    place: Place;
    text?: string | null;
  }
  /** The effect or move `by` stopped what this creature was about to do or suffer. */
  | { type: "blocked"; by: string; creature: string; seat: Seat; text: string }
  /** A line of the generation's own. */
  | { type: "said"; creature: string; seat: Seat; text: string }
  /** A creature is out of the battle. */
  | { type: "knocked-out"; creature: string; seat: Seat }
  /** The battle is over; with no `winner` it is a draw. */
  | { type: "ended"; ending: Ending; winner?: Seat | null };

/** What clients need before there is a match. */
export interface Facts {
  /** The source of a short generation, as a start for one's own. */
  example: string;
  /** The shipped generations, from number 1. */
  generations: Dex[];
}

/** Why a move came to nothing. */
export type Failure =
  /** It had no PP left. */
  | "no-pp"
  /** Its accuracy let it down. */
  | "missed"
  /** Something stopped it, and has said so. */
  | "blocked"
  /** The target takes no damage from it. */
  | "immune"
  /** It had nothing to do. */
  | "no-effect";

/** What a move would do if it were used now and landed: all its hits together, and none of them critical. */
export interface Forecast {
  /** The type chart's multiplier in percent: 100 for a status move, and 0 for any move that is sure to do nothing. */
  effectiveness: number;
  /** The most damage; 0 for a status move. */
  max: number;
  /** The least damage; 0 for a status move. */
  min: number;
}

/** A creature's gender. */
export type Gender = "male" | "female" | "genderless";

/** How many times a move hits. Each number is as likely as any other. */
export interface Hits {
  /** From 1. */
  least: number;
  /** Up to 10. */
  most: number;
}

/** An item, as it is shown. */
export interface ItemCard {
  /** What it does. */
  about: string;
  /** Its number in the generation. */
  id: EffectId;
  /** Its name. */
  name: string;
}

/** One creature of a team. What is left out is what its generation suggests. */
export interface Member {
  /** One of its species' abilities. */
  ability?: string | null;
  /** One of its species' genders. */
  gender?: Gender | null;
  /** One of its generation's items. Left out, it holds none. */
  item?: string | null;
  /** Up to 4 moves that its species may know. */
  moves?: string[];
  /** Its species. */
  species: string;
}

/** A move, as it is shown. */
export interface MoveCard {
  /** What it does besides damage. */
  about: string;
  /** In percent; absent if it never misses. */
  accuracy?: number | null;
  /** Physical, special or status. */
  category: Category;
  /** Whether its user first spends a turn charging it. */
  charges?: boolean;
  /** Absent if it hits once. */
  hits?: Hits | null;
  /** Its number in the generation. */
  id: MoveId;
  /** Its type. */
  move_type: TypeTag;
  /** Its name. */
  name: string;
  /** Absent for a status move, where it varies, and where the damage is fixed. */
  power?: number | null;
  /** Its uses in one battle. */
  pp: number;
  /** From −7 to 6. */
  priority: number;
}

/** A number that stands for a name, within one generation. */
export type MoveId = number;

/** A move that a creature knows. */
export interface MoveView {
  /** What the move is. */
  card: MoveCard;
  /** What it would do to the foe now; only for a creature in the field. */
  forecast?: Forecast | null;
  /** The uses left. */
  pp: number;
}

/** What a host may choose. */
export interface Options {
  /** Whether every blow does three times the damage, for a battle of less than half the length. */
  brisk?: boolean;
  /** Whether a trainer chooses who comes in after a knock-out, at the end of that turn. */
  choose_replacement?: boolean;
  /** Which shipped generation is played, unless the table has an uploaded one. */
  generation?: number;
  /** Whether both teams' species are shown first, and each trainer then chooses a lead in secret. */
  team_preview?: boolean;
  /** The most creatures in a team, from 1 to 6, and the size of a random team. */
  team_size?: number;
  /** The time for each choice, from 10 to 3600; 0 is no clock. By the day it is not used. */
  turn_seconds?: number;
  /** Whether a species may be in a team only once. */
  unique_species?: boolean;
}

/** How a battle ended. */
export interface Outcome {
  /** Why. */
  ending: Ending;
  /** Absent in a draw. */
  winner?: Seat | null;
}

/** What is being chosen. */
export type Phase =
  /** A move or a switch. */
  | "turn"
  /** Who starts, with `team_preview`. Nobody is in the field yet. */
  | "leads"
  /**
   * Who comes in after a knock-out, with `choose_replacement`; or, in the middle of a turn, for a creature that is
   * `leaving`.
   */
  | "replacements";

/** What an effect is on. */
export type Place =
  /** One creature. */
  | {
    type: "creature";
    /** Its place in the team. */
    member: number;
    /** Its trainer. */
    seat: Seat;
  }
  /** One trainer's side. */
  | {
    type: "side";
    /** That trainer. */
    seat: Seat;
  }
  /** The whole field. */
  | { type: "field" };

/** A question about a match. */
export type Query =
  /** The catalogue of the generation being played. */
  | { type: "dex" }
  /** What the asker may choose now: nothing if they are not asked, or have no seat. */
  | { type: "choices" };

/** A place at the table, counted from 0. People are shown the number after it: seat 0 is "player 1". */
export type Seat = number;

/** One trainer's half of the battle. */
export interface SideView {
  /** The place of the one in the field. It means nothing while the leads are chosen. */
  active: number;
  /** Its stages of accuracy and evasion that are not 0. Absent if there are none. */
  aim?: { accuracy?: number; evasion?: number };
  /** Whether the trainer has a choice to make now. */
  asked: boolean;
  /** What they chose, if the viewer may know. */
  choice?: Choice | null;
  /** What they may choose, if the viewer may know. A charging, locked or trapped creature has fewer choices. */
  choices: Choice[];
  /** What lies on this side of the field. */
  conditions: EffectView[];
  /** Whether the creature is switching out in the middle of a turn, which waits for its trainer to say who comes in. */
  leaving?: boolean;
  /** Whether the trainer has chosen. */
  ready: boolean;
  /** How many creatures the team has, known or not. */
  size: number;
  /** Its stat stages that are not 0. */
  stages: {
    attack?: number;
    defence?: number;
    "special-attack"?: number;
    "special-defence"?: number;
    speed?: number;
  };
  /**
   * Its stats with its stages, its ability, its status, the field and an item that the viewer knows of, rounded
   * down. Empty if it is not in play.
   */
  stats: {
    attack?: number;
    defence?: number;
    "special-attack"?: number;
    "special-defence"?: number;
    speed?: number;
  };
  /** The creatures that the viewer knows of, by their place in the team. */
  team: { [key: string]: CreatureView };
  /** While the other trainer's creature is `leaving`, whether this one's choice is still to be carried out. */
  to_act?: boolean;
  /** The name that came with the team, if any. */
  trainer?: string | null;
}

/** A species, as it is shown. */
export interface SpeciesCard {
  /** The abilities that it may have, the usual one first. */
  abilities: AbilityCard[];
  /** The genders that it may have, the usual one first. */
  genders: Gender[];
  /** Its full HP. */
  hp: number;
  /** Every move that it may know. */
  learns: MoveId[];
  /** Its suggested moves. */
  moves: MoveId[];
  /** Its name. */
  name: string;
  /** Its other stats. */
  stats: {
    attack?: number;
    defence?: number;
    "special-attack"?: number;
    "special-defence"?: number;
    speed?: number;
  };
  /** One or two. */
  types: TypeTag[];
  /** In kilograms. */
  weight: number;
}

/** A number that stands for a name, within one generation. */
export type SpeciesId = number;

/** A stat that has stages. */
export type Stat = "attack" | "defence" | "special-attack" | "special-defence" | "speed";

/** What a trainer brings to a battle. */
export interface Team {
  /** 1 to 6, in the order in which they come out. With none, the team is drawn at random. */
  members?: Member[];
  /** What its owner calls the team. */
  name?: string | null;
  /** The trainer's name, if it is not to be the player's. */
  trainer?: string | null;
}

/** A type, as it is shown. */
export interface TypeTag {
  /** As `#rrggbb`. */
  colour: string;
  /** Its name. */
  name: string;
}

/** The optional rules that a battle is played by. Each is the option of the same name. */
export interface Variants {
  /** Blows do more damage. */
  brisk?: boolean;
  /** Trainers choose who comes in after a knock-out. */
  choose_replacement?: boolean;
  /** Both teams' species are known, and trainers choose their leads. */
  team_preview?: boolean;
}

/** A battle as one viewer knows it. */
export interface View {
  /** Weather, terrain and room. */
  field: EffectView[];
  /** The sources of the generation being played, oldest first. Bots think with it; a screen does not need it. */
  generation: string[];
  /** Present once the battle is over. */
  outcome?: Outcome | null;
  /** What is being chosen. */
  phase: Phase;
  /** By seat. */
  sides: { [key: string]: SideView };
  /** From 1; 0 while the leads are chosen. */
  turn: number;
  /** The turns left, counting this one, before a limit ends the battle if no HP changes. */
  turns_left: number;
  /** The optional rules in force. */
  variants: Variants;
}
