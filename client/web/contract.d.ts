// What the shell and a game's view promise each other. README.md tells the same in words.

import type { Commands, MatchInfo, Pace, Progress, Viewer } from "./types/protocol.d.ts";

/** What an element can hold. Lists are flattened, and gaps left out. */
export type Child = Node | string | number | null | undefined | false | readonly Child[];

/** A command's fields. To upload or to list uploads, `kind` is enough: the shell adds where that kind is kept. */
type Fields<Request> = Request extends { shelf: unknown } ? Omit<Request, "shelf"> & { kind: string } : Request;

/** Sends any command of the protocol, as a new guest if it needs a user. Rejects with a `Refused`. */
export type Call = <Name extends keyof Commands>(
  name: Name,
  fields: Fields<Commands[Name]["request"]>,
) => Promise<Commands[Name]["reply"]>;

/** A game's generated types, gathered: `{ View: View, Event: Event, … }`. */
export interface Types {
  View: unknown;
  Event: unknown;
  Action: unknown;
  Query: unknown;
  Answer: unknown;
  Options: unknown;
  Facts: unknown;
}

/** What every part of a game is given. */
export interface Context<T extends Types> {
  t(key: string, params?: Record<string, string | number>): string;
  /** From `game.facts`. */
  facts: T["Facts"];
  call: Call;
}

/** What is known of a match wherever it is shown. */
export interface MatchDetails<T extends Types> extends Context<T> {
  about: MatchInfo;
  /** The seats that this device plays: none for a spectator, or in a replay. */
  seats: number[];
  /** What to call a seat's player. No two seats have the same name. */
  name(seat: number): string;
}

export interface MatchContext<T extends Types> extends MatchDetails<T> {
  replay: boolean;
  /** In a replay, the number of the event on screen, for commands that take `at`. */
  at(): number | undefined;
  /**
   * Makes a move, for the followed seat unless another is named. It answers the prompt that is on screen, unless it is
   * for `anyTime`. Never rejects: a refusal is shown to the player, and gives false.
   */
  send(action: T["Action"], how?: { seat?: number; anyTime?: boolean }): Promise<boolean>;
  /** Asks the match a question, as the viewer on screen unless a seat is named. Rejects with a `Refused`. */
  ask(query: T["Query"], how?: { seat?: number }): Promise<T["Answer"]>;
}

/** Everything about an update but the view and the events. */
export interface Moment<T extends Types> {
  /** Whose view it is. */
  viewer: Viewer;
  /** The held seat that the screen follows; null for a spectator, and in a replay. */
  seat: number | null;
  /** Whether that seat has a prompt, and the match is not paused. */
  canAct: boolean;
  /** The view of each held seat. */
  views: Map<number, T["View"]>;
  /** The view of the previous update; null at the first. */
  before: T["View"] | null;
  /** Prompts, pause and result. In a replay there are no prompts. */
  progress: Progress;
  /** When `progress` arrived, by `performance.now()`: what `clock()` counts from. */
  receivedAt: number;
  /** False on joining, jumping or catching up, and under reduced motion: draw the view at once. */
  animate: boolean;
  /** True while "Replay last turn" shows an earlier step of a match in play. There are then no prompts. */
  past?: boolean;
}

export interface Board<T extends Types> {
  /** Shows `view`, which `events` led to. The next update waits for the promise, for ten seconds at most. */
  update(view: T["View"], events: T["Event"][], moment: Moment<T>): void | Promise<void>;
  /** What an event sounds like. The shell plays it under reduced motion; an animation calls `playSound` itself. */
  soundOf?(event: T["Event"]): Sound | undefined;
  /** Points out, on the view that is shown, what happened while the player was away. Null takes the marks off. */
  mark?(missed: Missed<T> | null): void;
  /** In a review, draws a choice on the view that is shown, which is the one it was made from. Null takes it off. */
  showChoice?(choice: Choice<T> | null): void;
  destroy?(): void;
}

export type Sound = "move" | "hit" | "dice";

/** What a player did at one moment, or might have done. */
export interface Choice<T extends Types> {
  seat: number;
  actions: T["Action"][];
  /** The actions that it is compared with: what was played for the advice, and the advice for what was played. */
  other: T["Action"][];
  /** True for the review's advice, and false for what was played. */
  better: boolean;
}

/** What has happened since a player's last action. */
export interface Missed<T extends Types> {
  /** Their view just after that action. */
  before: T["View"];
  events: T["Event"][];
}

/** A line of the log. */
export interface Line {
  text: string;
  /** Whose emblem it bears. */
  seat?: number;
  /** Opens a turn or a round. */
  heading?: boolean;
  /** Not worth interrupting a screen reader for. */
  quiet?: boolean;
  /** Says that a player resigned. After a forfeit it is left out, and the log gives the cause. */
  resignation?: boolean;
}

/** A result in the game's own words. */
export interface Outcome {
  success: boolean;
  headline: string;
  text: string;
  /** What can be done next, the likeliest first. */
  steps: ({ label: string; href: string } | { label: string; press(): unknown })[];
}

/** An entry of the Diagrams menu. */
export interface ReportEntry {
  label: string;
  /** The report's name, and its own fields. */
  request: { report: string; [field: string]: unknown };
}

/** What a table has been set to so far. */
export interface TableShape {
  seats: number;
  rated: boolean;
  /** One user against bots. An option that the draft leaves out is then that of the game's `untimed_options`. */
  alone?: boolean;
}

/** The game's part of a new table. The form changes it in place; the shell keeps it across reloads. */
export interface Draft<T extends Types> {
  options: T["Options"];
  /** Uploads' ids, by slot. */
  content: Record<string, string>;
  /** The shell's to change. By the day, a form hides its clock options. Absent means live. */
  pace?: Pace;
}

export interface Form {
  /** Called at once, and whenever the seats, the rating or the pace change. */
  update?(table: TableShape): void;
  /** Called before the table is made or joined. A sentence stops that, and is shown. */
  check?(): string | undefined | Promise<string | undefined>;
  destroy?(): void;
}

export interface PickContext<T extends Types> extends Context<T>, Draft<T> {
  seat: number;
  /** What was last `set`. */
  value: unknown;
  set(pick: unknown): void;
}

/** A page of the game's own, at `#/game/GAME/PAGE/…args`. Its title is the text `GAME.page.PAGE`. */
export interface Page<T extends Types> {
  /** Where it is linked from: the game's new-table page, or a finished match, whose id is then `args[0]`. */
  from?: "game" | "match";
  mount(root: HTMLElement, context: Context<T> & { args: string[] }): Mounted | Promise<Mounted>;
}

export type Mounted = void | { destroy?(): void };

/** A game's part of the gallery. Its entries are headed by the text `GAME.gallery`. */
export interface Gallery<T extends Types> {
  /** The kind of upload that is published. */
  kind: string;
  /** The page where one is made, which the text `GAME.gallery.make` leads to. By default the new-table form. */
  page?: string;
  /** Draws what a format's `Preview` made, in the gallery and at a table. The picture is sized to its frame. */
  preview(preview: unknown, context: Context<T>): { picture: Node; caption: string };
  /** Makes a draft play the entry with this id, which is an upload's. */
  choose(draft: Draft<T>, id: string): void;
}

/** The default export of a game's `web/game.js`. */
export interface Game<T extends Types> {
  mount(root: HTMLElement, context: MatchContext<T>): Board<T>;
  /** Words an event. `view` is no older than the event, but after a reload it may be much newer. */
  describe(event: T["Event"], context: MatchDetails<T> & { view: T["View"] }): string | Line | (string | Line)[] | null;
  /** Words a choice in a few short sentences, from the view that it was made on. */
  describeChoice?(choice: Choice<T>, context: MatchDetails<T> & { view: T["View"] }): string[];
  rules(context: Context<T>): Node;
  /** By default, each of the game's reports with no fields, labelled by the text `GAME.report.NAME`. */
  reports?(view: T["View"], context: MatchDetails<T>): ReportEntry[];
  /** Tells how a finished match went, where who won and a rematch are not the point. Null leaves it to the shell. */
  outcome?(view: T["View"], context: MatchDetails<T>): Outcome | null;
  /** A few words under a player's name, such as "7 troops". */
  caption?(view: T["View"], seat: number, context: MatchDetails<T>): string;
  /** Which of the ten colours a seat wears, where players choose. By default its own number. */
  colour?(view: T["View"], seat: number): number;
  /** How many seats a new table starts with. By default the fewest. */
  seats?: number;
  /** False if one device cannot play several seats. */
  sharedDevice?: boolean;
  /** The game's part of the new-table form. */
  options?(root: HTMLElement, context: Context<T> & { draft: Draft<T> }): Form | void;
  /** A table's options in a few short phrases, for those who might join it. */
  summary?(draft: Draft<T>, context: Context<T>): string[];
  /** Chooses what a seat brings in secret: shown for each of the host's seats, and on joining. */
  pick?(root: HTMLElement, context: PickContext<T>): Form | void;
  gallery?: Gallery<T>;
  /** One that is named `lessons` is also linked from the game's card on the home page. */
  pages?: Record<string, Page<T>>;
}
