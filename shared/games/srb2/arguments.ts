const COMPARISON = 'enum(Exactly, At most, At least)';
const TINT_CHANGES =
  'Adds, Less red tint, Less green tint, Less blue tint, Less tint strength, Less red fade, Less green fade, Less blue fade, Less fade strength, Earlier fade start, Earlier fade end, Keeps flags';
const SCROLL_KIND = 'enum(Steady, Speeds up as this sector moves, Follows this sector)';

export const SRB2_LINE_ARGUMENTS: Record<string, string> = {
  tag: 'Sector tag: sector-tag',
  'tag!': 'Sector tag: sector-tag!',
  line: 'Line tag: line-tag',
  control: 'FOF line tag: line-tag!',
  fof: 'Sector tag: sector-tag; Control sector tag: sector-tag',
  then: 'Then triggers: line-tag',
  poly: 'Polyobject: polyobject',
  planes: 'Planes: enum(Floor, Ceiling, Both)',
  sides: 'Sides: enum(Front, Back, Both)',
  look: 'Opacity = 255; Blending: enum(Translucent, Add, Subtract, Reverse subtract, Modulate)',
  drawn: 'Drawn: bits(No planes, No sides, Insides too, Insides only, No shadow, Holes in flats)',
  passes: 'Lets through: bits(From above, From below, Players, All but players)',
  bobbing: 'Distance; Options: bits(Rises, Needs a spin dash, By weight)',
  thwomp: 'Speed down; Speed up; $Sound',
  breaks: 'Broken by: enum(A touch, A spin, The usual, Strength)',
  when: 'Fires: enum(Continuously, Once, On each entry, On each entry and exit)',
  compare: `Compare: ${COMPARISON}`,
  match: 'Has: enum(All, Any, Exactly these, Not all, None)',
  nights: `Fires: enum(Each time, Once); Mare; Lap; Compare mare: ${COMPARISON}; Compare lap: ${COMPARISON}; Player: enum(Fastest, Slowest, Triggering)`,
  mover: 'Speed out; Speed back; Tics before starting; Tics at each end',
  platform: 'Speed; Tics before starting; Tics at each end; Starts: enum(Down, Up)',
  flicker: "Speed; First level; Sector's level as second?; Second level",
  blink:
    "First tics; Second tics; First level; Options: bits(Sector's level as second, In step); Second level",
  retag: 'Tag: sector-tag; How: enum(Add, Remove, Replace the first, Set as trigger tag)',
  adds: 'How: enum(Sets, Adds)',
  tint: `Options: bits(${TINT_CHANGES})`,
  tintFade: `Options: bits(${TINT_CHANGES}, From nothing, Interrupts)`,
  wallScroll: `Kind: ${SCROLL_KIND}`,
  planeScroll: `Kind: ${SCROLL_KIND} bits(4 Not exclusive)`,
  custom:
    'Flags: bits(Exists, Blocks players, Blocks others, Draws sides, Draws planes, Swimmable, No shadow, Cuts solids, Cuts extras, Cuts sprites, Both faces of planes, Extra, 8192 Fog, Inner faces of planes only, Both faces of sides, Inner faces of sides only, Double shadow, Floats, No return, Crumbles, Goo, Mario block, Breakable, Quicksand, Passable from below, Passable from above, Ripples, Colormap only, Bouncy, Holes in flats)',
};

export const SRB2_THING_ARGUMENTS: Record<string, string> = {
  start: 'On the ceiling?',
  still: 'Stays in place?',
  hand: 'Claw: enum(Right, Left)',
  grey: 'Grey?',
  floats: 'Rests on the ground?',
  double: 'Double size?',
  corona: 'Corona?',
  delay: 'Tics before starting',
  boss: 'Boss number; Ends the level?; On its defeat: line-tag; On defeat of all: line-tag; On its last phase: line-tag',
  monitor: 'On breaking: line-tag; Comes back as: enum(The same, A weak one, A strong one)',
  push: 'Pushed: enum(Normally, Slides, Not at all, Classic)',
  spikes: 'Interval; Tics ahead; Options: bits(Starts retracted, Not solid)',
  jet: 'Tics on; Tics off; Strength',
  diagonal: 'Options: bits(Ignores gravity, Turned by 22.5 degrees)',
  mace: 'Links; Extra spokes; Width; Speed; Phase: angle; Pinch: angle; Spokes left out; Links left out; Options: bits(Double size, Silent, Player steers, Swings, Links are maces, Centre link, Clips into ground, Active at any distance)',
  nights: 'Options: bits(Bonus time only, Shown by a paraloop)',
  flicky: 'Range: thing-radius; Options: bits(Wanders, Stays, Hops)',
};
