/** The binary format has no arguments, so it gives each variant of a special its own number. */
export const SRB2_BINARY_LINES = `
# Set-up: passive
1   | Gravity from this floor
5   | Camera scanner
13  | Heat haze
50  | Floor drops as the level starts
51  | Ceiling rises as the level starts
540 | Friction from this line
96  | Give tagged sectors the front sector's tags
97  | Give the front sector this tag
98  | Give the back sector this tag
99  | Give both sectors this tag
# Settings for sectors and things: passive
8  | Where sector effects apply
9  | Chain or mace
12 | Rock thrower
15 | Particle fan
# Polyobjects: passive
22 | Polyobject settings
# Moving planes: passive
53 | Floor and ceiling go to and fro, easing
54 | Floor goes to and fro, easing
55 | Ceiling goes to and fro, easing
56 | Floor and ceiling go to and fro, steadily
57 | Floor goes to and fro, steadily
58 | Ceiling goes to and fro, steadily
59 | Platform goes up and down
60 | Platform goes up and down, at this line's speed
61 | Ceiling crushes
62 | Floor crushes
66 | Floor follows this sector
67 | Ceiling follows this sector
68 | Floor and ceiling follow this sector
# FOFs: passive
100 | Solid FOF, opaque
101 | Solid FOF, without shadow
102 | Solid FOF, translucent
103 | Solid FOF, sides alone
104 | Solid FOF, planes alone
105 | Solid FOF, unseen
120 | Water FOF, opaque
121 | Water FOF, translucent
122 | Water FOF, opaque planes alone
123 | Water FOF, translucent planes alone
124 | Goo FOF, with sides
125 | Goo FOF, planes alone
140 | FOF passable from below, opaque
141 | FOF passable from below, translucent
142 | FOF passable from below, translucent planes alone
143 | FOF passable from above, opaque
144 | FOF passable from above, translucent
145 | FOF passable from above, translucent planes alone
146 | FOF solid at its sides alone
151 | FOF that sinks underfoot by a chosen distance
152 | FOF that rises underfoot by a chosen distance
153 | FOF that sinks by weight
170 | FOF that crumbles and returns
171 | FOF that crumbles for good
172 | FOF that crumbles and returns, passable from below
173 | FOF that crumbles for good, passable from below
174 | FOF that crumbles and returns, passable from below, translucent
175 | FOF that crumbles for good, passable from below, translucent
176 | FOF that crumbles and returns, floats and bobs
177 | FOF that crumbles for good, floats and bobs
178 | FOF that crumbles and returns, floats
179 | FOF that crumbles for good, floats
180 | FOF that crumbles and returns, sinks underfoot
190 | FOF that rises underfoot, opaque
191 | FOF that rises underfoot, without shadow
192 | FOF that rises underfoot, translucent
193 | FOF that rises underfoot, unseen
194 | FOF that rises underfoot, passable from below
195 | FOF that rises underfoot, passable from below, translucent
200 | FOF of light, within its heights
201 | FOF of light, down to the floor
220 | Passable FOF, opaque
221 | Passable FOF, translucent
222 | Passable FOF, sides alone
252 | FOF broken by a touch
253 | FOF broken by a touch, translucent
255 | FOF broken by a spin
256 | FOF broken by a spin, translucent
# Triggers
300 | Trigger, continuously
301 | Trigger, each time
302 | Trigger, once
303 | Trigger by ring count, continuously
304 | Trigger by ring count, once
305 | Trigger by ability, continuously
306 | Trigger by ability, each time
307 | Trigger by ability, once
308 | Trigger in a race, once
309 | Trigger for the red team, continuously
310 | Trigger for the red team, each time
311 | Trigger for the blue team, continuously
312 | Trigger for the blue team, each time
314 | Trigger by count of pushables, continuously
315 | Trigger by count of pushables, once
317 | Trigger by condition, continuously
318 | Trigger by condition, once
319 | Trigger by unlockable, continuously
320 | Trigger by unlockable, once
321 | Trigger after several calls, continuously
322 | Trigger after several calls, each time
323 | Trigger on becoming NiGHTS, each time
324 | Trigger on becoming NiGHTS, once
325 | Trigger on ceasing to be NiGHTS, each time
326 | Trigger on ceasing to be NiGHTS, once
327 | Trigger on a NiGHTS lap, each time
328 | Trigger on a NiGHTS lap, once
329 | Trigger at the Ideya capture, each time
330 | Trigger at the Ideya capture, once
331 | Trigger by character, continuously
332 | Trigger by character, each time
333 | Trigger by character, once
334 | Trigger by dye, continuously
335 | Trigger by dye, each time
336 | Trigger by dye, once
337 | Trigger by emeralds, continuously
338 | Trigger by emeralds, each time
339 | Trigger by emeralds, once
340 | Trigger by mare, continuously
341 | Trigger by mare, each time
342 | Trigger by mare, once
343 | Trigger by gravity, continuously
344 | Trigger by gravity, each time
345 | Trigger by gravity, once
# Actions on sectors
400 | Copy the floor at once
401 | Copy the ceiling at once
419 | Start a blink, in step
# Actions on planes
403 | Move the floor to this sector's
404 | Move the ceiling to this sector's
405 | Move the floor by this side's offsets
407 | Move the ceiling by this side's offsets
429 | Crush once with the ceiling
430 | Crush once with the floor
431 | Crush once with both planes
# Actions on polyobjects
483 | Move a polyobject, interrupting
484 | Turn a polyobject clockwise
485 | Turn a polyobject clockwise, interrupting
486 | Turn a polyobject anticlockwise
487 | Turn a polyobject anticlockwise, interrupting
489 | Hide a polyobject
490 | Show a polyobject
# Scrolling and wind: passive
500 | This wall scrolls left
501 | This wall scrolls right
502 | Tagged walls scroll
503 | Tagged walls scroll, speeding up as this sector moves
504 | Tagged walls scroll, following this sector
505 | Front scrolls by the front's offsets
506 | Front scrolls by the back's offsets
507 | Back scrolls by the front's offsets
508 | Back scrolls by the back's offsets
510 | Floor scrolls
511 | Floor scrolls, speeding up as this sector moves
512 | Floor scrolls, following this sector
513 | Ceiling scrolls
514 | Ceiling scrolls, speeding up as this sector moves
515 | Ceiling scrolls, following this sector
516 | Both planes scroll
517 | Both planes scroll, speeding up as this sector moves
518 | Both planes scroll, following this sector
520 | Floor carries
521 | Floor carries, speeding up as this sector moves
522 | Floor carries, following this sector
523 | Ceiling carries
524 | Ceiling carries, speeding up as this sector moves
525 | Ceiling carries, following this sector
526 | Both planes carry
527 | Both planes carry, speeding up as this sector moves
528 | Both planes carry, following this sector
530 | Floor scrolls and carries
531 | Floor scrolls and carries, speeding up as this sector moves
532 | Floor scrolls and carries, following this sector
533 | Ceiling scrolls and carries
534 | Ceiling scrolls and carries, speeding up as this sector moves
535 | Ceiling scrolls and carries, following this sector
536 | Both planes scroll and carry
537 | Both planes scroll and carry, speeding up as this sector moves
538 | Both planes scroll and carry, following this sector
541 | Wind along this line
542 | Wind upwards
543 | Wind downwards
544 | Current along this line
545 | Current upwards
546 | Current downwards
547 | Strength of a push or pull point
# Lights: passive
600 | Floor takes this light
601 | Ceiling takes this light
605 | Light blinks, in step
606 | Colormap from this side's textures
# Slopes: passive
700 | Front floor slopes to this line
701 | Front ceiling slopes to this line
702 | Front floor and ceiling slope to this line
703 | Front floor and back ceiling slope to this line
704 | Front floor slopes through three things
705 | Front ceiling slopes through three things
710 | Back floor slopes to this line
711 | Back ceiling slopes to this line
712 | Back floor and ceiling slope to this line
713 | Back floor and front ceiling slope to this line
714 | Back floor slopes through three things
715 | Back ceiling slopes through three things
720 | Front floor takes the tagged sector's slope
721 | Front ceiling takes the tagged sector's slope
722 | Front floor and ceiling take the tagged sector's slope
723 | Back floor takes the tagged sector's slope
724 | Back ceiling takes the tagged sector's slope
725 | Back floor and ceiling take the tagged sector's slope
730 | Back floor takes the front's slope
731 | Back ceiling takes the front's slope
732 | Back floor and ceiling take the front's slope
733 | Front floor takes the back's slope
734 | Front ceiling takes the back's slope
735 | Front floor and ceiling take the back's slope
# Blending: passive
909 | Wall of fog
940 | Middle texture modulates`;

/** Four independent effects, one in each hexadecimal digit of a sector's special. */
export const SRB2_BINARY_SECTORS = `
# Damage and steps
1  | Hurts
2  | Hurts, water
3  | Hurts, fire
4  | Hurts, electric
5  | Hurts, spikes
6  | Death pit, camera tilts
7  | Death pit
8  | Kills at once
9  | Drains rings on the floor
10 | Drains rings anywhere
11 | Hurts in special stages
12 | Space countdown
13 | Double step up
14 | No step down
15 | Bouncy FOF
# Triggers
16  | Triggered by pushables
32  | Triggered by all players within
48  | Triggered by all players on the floor
64  | Triggered by a player within
80  | Triggered by a player on the floor
96  | Triggered with all emeralds
112 | Triggered by the mare
128 | Triggered by objects on FOFs
144 | Egg capsule
160 | Special stage settings
176 | Sets the level's gravity
# Movement
256  | Slippery, old
512  | Wind or current, old
768  | Sticky, old
1024 | Conveyor, old
1280 | Speed pad
1536 | Jump flips gravity
# Level parts
4096  | Star post
8192  | Exit        | exits
12288 | Red base
16384 | Blue base
20480 | Fan
24576 | Turns super
28672 | Forces a spin
32768 | Zoom tube start
36864 | Zoom tube end
40960 | Finish line | exits
45056 | Rope hang
49152 | Camera passes`;
