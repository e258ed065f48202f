/** The specials of UDMF maps. A FOF is a floor over floor: the front sector, shown inside others. */
export const SRB2_LINES = `
# Set-up: passive
6  | Sector portal                   | tag; Shows: enum(Tagged portal, Copied portal, Skybox, Plane, Horizon, Copy onto a line, Interactive portal, Tagged sector, Tagged thing); planes; Target
7  | Align flats to this line        | tag; planes
8  | Planes that stop the camera     | tag
10 | Hide what is beyond a height    | tag; Only from inside?
40 | Window to the line with the same tag
41 | Horizon
63 | Draw with this sector's heights | tag
# Settings for sectors and things: passive
2  | Where an exit leads       | Map; Options: bits(No tally, Checks emeralds); Map with all emeralds
3  | Zoom tube                 | Speed; Waypoint sequence; From any direction?
4  | Speed pad                 | Speed; Options: bits(No centring, Forces a spin); $Sound
11 | Rope                      | Speed; Waypoint sequence; Stops at the end?
14 | Debris of a breakable FOF | Spacing; Tics; Flies outwards?; $Object: thing-class
15 | Heights for a particle fan
16 | Minecart track            | Order
64 | FOF comes and goes        | control; Control sector tag: sector-tag; Tics on; Tics off; Tics before starting; Silent?
# Polyobjects: passive
20 | First line of a polyobject             | poly; Parent: polyobject; Translucency; Options: bits(No insides, Not solid, Stopped by pushables, No planes, Triggers, Crushes, Holes in flats); Triggers: line-tag
30 | Polyobject waves like a flag           | poly; Speed; Distance
31 | Polyobject slides as this sector moves | poly; Speed
32 | Polyobject turns as this sector moves  | poly; Units = 128; Degrees = 90; Options: bits(Leaves other things, Turns players)
# Moving planes: passive
52 | Sector falls for ever          | Speed; Direction: enum(Down, Up)
53 | Planes go to and fro, easing   | tag; planes; mover
56 | Planes go to and fro, steadily | tag; planes; mover
60 | Platform goes up and down      | tag; platform
61 | Crusher                        | tag; Starts by: enum(Closing, Opening); Speed in; Speed out
66 | Planes follow this sector      | tag; planes; Factor in 256ths = 256
# FOFs: passive
100 | Solid FOF                | tag!; look; drawn; passes
120 | Water FOF                | tag!; look; Options: bits(No sides, Own light level, Colormap only, No ripples, Goo, Holes in flats)
220 | Passable FOF             | tag!; look; Drawn: bits(No planes, No sides, No insides, Insides only, No shadow, Holes in flats)
223 | Unseen, passable FOF     | tag!
200 | FOF of light             | tag!; Reaches the floor?
202 | FOF of fog               | tag!
150 | FOF that sinks underfoot | tag!; bobbing
160 | FOF that floats on water | tag!
170 | FOF that crumbles        | tag!; look; passes; Options: bits(No shadow, No return, Sinks underfoot, Floats, Holes in flats)
190 | FOF that rises underfoot | tag!; look; drawn; passes; Speed; Options: bits(Sinks instead, Needs a spin dash)
250 | Mario block              | tag!; Options: bits(Brick, Unseen)
251 | Thwomp                   | tag!; thwomp
254 | Breakable FOF            | tag!; look; breaks; Options: bits(By pushables too, Triggers, From below only, Holes in flats); then
257 | Quicksand FOF            | tag!; No ripples?; Sinking speed; Friction
258 | Laser FOF                | tag!; look; Options: bits(Spares bosses, Holes in flats)
259 | FOF with chosen flags    | tag!; look; custom
# FOF add-ons: passive
70 | FOF rises underfoot     | control; Speed; Height; Needs a spin dash?
71 | FOF sinks underfoot     | control; bobbing
72 | FOF falls like a thwomp | control; thwomp
73 | FOF burns like a laser  | control; Spares bosses?
74 | FOF can be broken       | control; breaks; Options: bits(By pushables too, Triggers, From below only); then
75 | FOF is quicksand        | control; Sinking speed; Friction
76 | FOF bounces             | control; Strength
# Triggers
300 | Trigger                         | when
303 | Trigger by ring count           | when; Rings; compare; Counts all players?
305 | Trigger by ability              | when; Ability: enum(None, Thok, Fly, Glide, Homing, Swim, Double jump, Float, Slow fall, Telekinesis, Fall switch, Jump boost, Air drill, Jump thok, Bounce, Twin spin)
308 | Trigger by game rules           | when; Rules; match
309 | Trigger by team                 | when; Team: enum(Red, Blue)
313 | Trigger when no enemy is left   | tag
314 | Trigger by count of pushables   | when; Count; compare
317 | Trigger by condition            | when; Condition
319 | Trigger by unlockable           | when; Unlockable
321 | Trigger after several calls     | Fires: enum(Continuously, On each entry, On each entry and exit); Calls; Starts over?; Calls at first
323 | Trigger on becoming NiGHTS      | nights; From: enum(Anything, Walking, Flying); Options: bits(Bonus laps only, At the level's end)
325 | Trigger on ceasing to be NiGHTS | nights; While flying are: enum(Any, None, Some); Bonus laps only?
327 | Trigger on a NiGHTS lap         | nights; Bonus laps only?
329 | Trigger at the Ideya capture    | nights; Spheres: enum(Enough, Too few, Any); Options: bits(Bonus laps only, On entering)
331 | Trigger by character            | when; All but this one?; $Character
334 | Trigger by dye                  | when; All but this one?; $Colour
337 | Trigger by emeralds             | when; Emeralds: bits(First, Second, Third, Fourth, Fifth, Sixth, Seventh); match
340 | Trigger by mare                 | when; Mare; compare
343 | Trigger by gravity              | when; Gravity: enum(Normal, Reversed, Reversed for now)
399 | Trigger as the level starts
# Actions on sectors
400 | Copy heights at once   | tag; planes; Flats too?
402 | Copy light             | tag; Leaves: bits(Sector, Floor, Ceiling)
408 | Copy flats             | tag; planes
409 | Retag sectors          | tag; retag
410 | Retag the front sector | retag
416 | Start a flicker        | tag; flicker
417 | Start a glow           | tag; flicker
418 | Start a blink          | tag; blink
420 | Fade light             | tag; Level; Speed; Options: bits(Adds, Interrupts, Speed is in tics)
421 | Stop a light effect    | tag
467 | Set light              | tag; Level; Of: enum(Sector, Floor, Ceiling); adds
435 | Redirect a scroller    | tag; Speed
469 | Set gravity            | tag; How: enum(Sets, Multiplies); Flipping: enum(As it is, On, Off); Overrides?; $Gravity
447 | Set a colormap         | tag; From: sector-tag; tint
455 | Fade a colormap        | tag; From: sector-tag; Tics; tintFade
456 | Stop a colormap's fade | tag
# Actions on planes
403 | Move planes to this sector's | tag; planes; Speed; then; Flats too?
405 | Move planes by a distance    | tag; planes; Distance; Speed; At once?
411 | Stop planes                  | tag
428 | Start a platform             | tag; platform
429 | Crush once                   | tag; planes; Speed in; Speed out
# Actions on FOFs
436 | Break a FOF         | fof
445 | Hide or show a FOF  | fof; Becomes: enum(Gone, Present)
446 | Crumble a FOF       | fof; Returns: enum(Yes, No, As its flag says, Against its flag)
452 | Set a FOF's opacity | fof; Opacity; Options: bits(Adds, Leaves its translucent flag)
453 | Fade a FOF          | fof; Opacity; Speed; Options: bits(Adds, Interrupts, Speed is in tics, Leaves solidity, Passable meanwhile, Leaves its translucent flag, Leaves its exists flag, Leaves light, Leaves colormap, Exact opacity)
454 | Stop a FOF's fade   | fof; Leaves solidity?
# Actions on things
412 | Teleport                            | Destination: thing-tag; Options: bits(Silent, Keeps angle, Keeps speed, By an offset); Offset X; Offset Y; Offset Z
425 | Set the triggerer's state           | $State
426 | Halt the triggerer                  | Centres it?
427 | Give points                         | Points
460 | Give rings                          | Rings; Every so many tics
432 | Switch between 2D and 3D            | Becomes: enum(2D play, 3D play)
433 | Flip the triggerer                  | Becomes: enum(Upside down, Upright); Toggles?; Takes effect at once?
434 | Give a power                        | $Power; $Amount
437 | Take away the controls              | Tics; May still jump?
438 | Resize the triggerer                | Per cent = 100
442 | Set the state of things             | tag; To: enum(This state, The next state); $Object: thing-class; $State
457 | Watch which way the triggerer faces | Anchor: thing-tag; Degrees allowed; Tics allowed; On failing: line-tag; Goes on after failing?
458 | Stop watching which way it faces
461 | Spawn a thing                       | X; Y; Z; Angle: angle; At random?; Up to X; Up to Y; Up to Z; $Object: thing-class
463 | Dye the triggerer                   | $Colour
449 | Wake or stop bosses                 | Boss number; Become: enum(Active, Inactive)
440 | Start Metal Sonic's race
# Ends of the level: exits
462 | Stop the clock, and end a record attack
464 | Open an egg capsule | Capsule: thing-tag; Play goes on?
# Actions on the level
413 | Change the music                | Options: bits(For everyone, Seeks from here, Fades to a volume, Kept after death, Restarts, Plays once); Position; Fade out; Fade in; Final volume; First volume = -1; Track; $Music
414 | Play a sound                    | From: enum(Triggerer, Trigger sector, Nowhere, Tagged sectors); Heard by: enum(Everyone, Triggerer, Those in tagged sectors); tag; $Sound
415 | Run a console script            | $Lump
443 | Call Lua                        | $Function
422 | Cut to a camera                 | Camera: thing-tag; Tics
423 | Change the sky                  | Sky; For everyone?
448 | Change the skybox               | Viewpoint: thing-tag; Centre: thing-tag; Changes: enum(Viewpoint, Centre, Both); For everyone?
424 | Change the weather              | Weather: enum(Clear, Storm, Snow, Rain, Preloaded, Dry storm, Storm without lightning); For everyone?
444 | Earthquake                      | Tics; Strength
441 | Meet a condition                | Condition
459 | Show or close a text box        | Prompt; Page; Options: bits(Closes, Triggers afterwards, By name, Keeps the controls); then; $Name
466 | Mark the level failed or passed | Becomes: enum(Failed, Passed)
# Actions on lines
439 | Copy textures to lines  | line; sides; Only where there is one?; Back from this back?
450 | Run a trigger           | line
451 | Run a trigger at random | From: line-tag; To: line-tag
465 | Set an action's delay   | line; Tics; adds
468 | Set a line's argument   | line; Argument; Value; adds
# Actions on polyobjects
480 | Slide a polyobject door           | poly; Speed; Distance; Tics open
481 | Swing a polyobject door           | poly; Speed; Degrees; Tics open
482 | Move a polyobject                 | poly; Speed; Distance; Interrupts?
484 | Turn a polyobject                 | poly; Speed; Degrees; Options: bits(Leaves other things, Turns players, For ever, Interrupts)
488 | Send a polyobject along waypoints | poly; Speed; Waypoint sequence; At the end: enum(Stops, Goes to the first, Comes back); Options: bits(Backwards, For ever)
489 | Hide or show a polyobject         | poly; Seen: enum(As it is, Yes, No); Solid: enum(As it is, Yes, No)
491 | Set a polyobject's translucency   | poly; Translucency; adds
492 | Fade a polyobject                 | poly; Translucency; Speed; Options: bits(Adds, Interrupts, Speed is in tics, Leaves solidity, Passable meanwhile)
# Scrolling and wind: passive
500 | This wall scrolls      | sides; Speed across; Speed up
502 | Tagged walls scroll    | line; sides; Speed across; Speed up; wallScroll
510 | Planes scroll or carry | tag; planes; Moves: enum(Flat and things, Flat, Things); Speed; planeScroll
541 | Wind or current        | tag; Speed along; Speed up; Is: enum(Wind, Current); Options: bits(Player slides, Not exclusive)
# Lights: passive
600 | Planes take this light | tag; planes
602 | Light glows            | tag; flicker
603 | Light flickers         | tag; flicker
604 | Light blinks           | tag; blink
606 | Share a colormap       | tag; From: sector-tag
# Slopes: passive
700 | Slope to this line               | Floor: enum(Flat, Front slopes, Back slopes); Ceiling: enum(Flat, Front slopes, Back slopes); Options: bits(No physics, Follows heights, Copied across)
704 | Slope through three things       | Plane: enum(Front floor, Front ceiling, Back floor, Back ceiling); First: thing-tag; Second: thing-tag; Third: thing-tag; Options: bits(No physics, Follows heights)
720 | Copy slopes                      | Front floor from: sector-tag; Front ceiling from: sector-tag; Back floor from: sector-tag; Back ceiling from: sector-tag; Shares: bits(Front floor to back, Back floor to front, Front ceiling to back, Back ceiling to front)
799 | Slope vertex follows this sector | Relative?`;
