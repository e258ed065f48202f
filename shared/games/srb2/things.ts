export const SRB2_THINGS = `
# Starts
33 | Match start     | PLAYA | 16 48 | deathmatch-start | start
34 | Red team start  | PLAYA | 16 48 | team-start       | start
35 | Blue team start | PLAYA | 16 48 | team-start       | start
# Enemies
100  | Blue Crawla         | POSSA | 24 32 | monster=1
101  | Red Crawla          | SPOSA | 24 32 | monster=1
102  | Leaping fish        | FISHB | 8 28  | monster=1    | Leap strength
103  | Gold Buzz           | BUZZA | 28 40 | monster=1    | still
104  | Red Buzz            | RBUZA | 28 40 | monster=1    | still
105  | Jetty-syn bomber    | JETBA | 20 50 | monster=1    | still
106  | Jetty-syn gunner    | JETGA | 20 48 | monster=1    | still
107  | Crawla Commander    | CCOMA | 16 32 | monster=2
108  | Deton               | DETNA | 20 32 | monster=1
109  | Skim                | SKIMA | 16 24 | monster=1
110  | Turret              | TRETA | 16 32 | monster=1000 | On death: line-tag
111  | Pop-up turret       | TURRA | 12 64 | monster=1    | Tics between shots
112  | Spincushion         | SHRPA | 16 24 | monster=1
113  | Jet Jaw             | JJAWA | 12 20 | monster=1
114  | Snailer             | SNLRA | 24 48 | monster=1
115  | Vulture             | VLTRE | 12 24 | monster=1
116  | Pointy              | PNTYA | 4 8   | monster=1
117  | Robo-Hood           | ARCHA | 24 32 | monster=1    | still
118  | Lance-a-Bot         | CBFSA | 32 72 | monster=2
119  | Egg Guard           | SPSHA | 16 48 | monster=1    | Turns: enum(Back, Right, Left); Double speed?
120  | Green Snapper       | GSNPA | 24 32 | monster=1
121  | Minus               | MNUDA | 24 32 | monster=1
122  | Green Spring Shell  | SSHLA | 24 40 | monster=1
125  | Yellow Spring Shell | SSHLI | 24 40 | monster=1
123  | Unidus              | UNIDA | 18 36 | monster=1
124  | Buggle              | BBUZA | 20 24 | monster=1
126  | Crushstacean        | CRABA | 24 32 | monster=1    | hand
138  | Banpyura            | CR2BA | 24 32 | monster=1    | hand
127  | Hive Elemental      | HIVEA | 30 80 | monster=2    | Bees
128  | Bumblebore          | BUMBB | 16 32 | monster=0    | still
129  | Penguinator         | PENGA | 24 32 | monster=1
130  | Pophat              | POPHA | 24 64 | monster=1
131  | Spinbobert          | SBOBB | 32 32 | monster=1
132  | Cacolantern         | CACOA | 32 32 | monster=1    | still
133  | Hangster            | HBATA | 24 24 | monster=1 hangs
134  | Canarivore          | CANAA | 12 80 | monster=1 hangs
135  | Pterabyte spawner   | PTERA | 16 16 | marker       | Count = 1
136  | Pyre Fly            | PYREA | 24 34 | monster=1    | Starts alight?
137  | Dragonbomber        | DRABA | 28 48 | monster=1
1012 | Floating mine       | BMNEA | 28 56 | monster=1
1601 | Shleep              | SHLPA | 24 32 | monster=1
1801 | Goomba              | GOOMA | 24 32 | monster=1
1802 | Blue Goomba         | BGOMA | 24 32 | monster=1
1805 | Leaping fireball    | PUMAC | 8 16  | monster=1000 | Leap strength
666  | Old K               | OLDKA | 32 64 | monster=1
# Bosses
200  | Egg Zapper          | EGGMA | 36 84  | monster=8       | boss
201  | Egg Slimer          | EGGNA | 36 84  | monster=8       | boss; Keeps its speed when hit?
202  | Sea Egg             | EGGOA | 36 116 | monster=8       | boss
203  | Egg Colosseum       | EGGPA | 36 84  | monster=8       | boss; On cage drop: line-tag
204  | Fang                | FANGA | 24 60  | monster=8       | boss; Options: bits(Grey, No introduction)
206  | Brak Eggman, old    | BRAKA | 48 160 | monster=8       | boss; On platform: line-tag
209  | Brak Eggman         | BRAKA | 48 160 | monster=12      | boss; On attack: line-tag; Options: bits(No fling on death, Barrier)
208  | Metal Sonic, battle | METLC | 16 48  | monster=8       | boss; grey
207  | Metal Sonic, race   | METLI | 16 48  | faces           | grey
1806 | King Bowser         | KOOPA | 16 48  | monster=1000    | On death: line-tag
# Boss markers: marker
290 | Escape point                  |  | 2 4 |  | Boss number
291 | Capsule centre                |  | 8 16
292 | Boss waypoint                 |  | 2 4 |  | Sea Egg's order; Brak's order
293 | Metal Sonic's gathering point |  | 2 4
294 | Fang's waypoint               |  |     |  | Centre?
# Rings: item
300  | Ring                 | RINGA | 16 24 |  | floats
301  | Bounce ring          | RNGBA | 16 24 |  | floats
302  | Rail ring            | RNGRA | 16 24 |  | floats
303  | Infinity ring        | RNGIA | 24 24 |  | floats
304  | Automatic ring       | RNGAA | 16 24 |  | floats
305  | Explosion ring       | RNGEA | 16 24 |  | floats
306  | Scatter ring         | RNGSA | 16 24 |  | floats
307  | Grenade ring         | RNGGA | 16 24 |  | floats
308  | Red team ring        | TRNGA | 16 24 |  | floats
309  | Blue team ring       | TRNGA | 16 24 |  | floats
330  | Bounce ring panel    | PIKBA | 24 40 |  | floats
331  | Rail ring panel      | PIKRA | 24 40 |  | floats
332  | Automatic ring panel | PIKAA | 24 40 |  | floats
333  | Explosion ring panel | PIKEA | 24 40 |  | floats
334  | Scatter ring panel   | PIKSA | 24 40 |  | floats
335  | Grenade ring panel   | PIKGA | 24 40 |  | floats
1800 | Coin                 | COINA | 16 24 |  | floats
1706 | Blue sphere          | SPHRA | 16 24 |  | floats
# Collectibles: item
310  | Red flag           | RFLGA | 24 64
311  | Blue flag          | BFLGA | 24 64
312  | Token              | TOKEA | 16 32 |  | floats
313  | Chaos Emerald 1    | CEMGA | 16 24
314  | Chaos Emerald 2    | CEMGB | 16 24
315  | Chaos Emerald 3    | CEMGC | 16 24
316  | Chaos Emerald 4    | CEMGD | 16 24
317  | Chaos Emerald 5    | CEMGE | 16 24
318  | Chaos Emerald 6    | CEMGF | 16 24
319  | Chaos Emerald 7    | CEMGG | 16 24
320  | Emerald hunt spot  | SHRDA | 12 42 |  | floats
321  | Match emerald spot | CEMGA |       |  | floats
322  | Emblem             | EMBMA | 16 30 |  | -; floats
1803 | Fire flower        | FFWRA | 16 32
# Monitors: powerup
400 | Ten rings         | TVRIA | 18 40 | solid | monitor
401 | Pity shield       | TVPIA | 18 40 | solid | monitor
402 | Attraction shield | TVATA | 18 40 | solid | monitor
403 | Force shield      | TVFOA | 18 40 | solid | monitor
404 | Armageddon shield | TVARA | 18 40 | solid | monitor
405 | Whirlwind shield  | TVWWA | 18 40 | solid | monitor
406 | Elemental shield  | TVELA | 18 40 | solid | monitor
407 | Speed shoes       | TVSSA | 18 40 | solid | monitor
408 | Invincibility     | TVIVA | 18 40 | solid | monitor
409 | Extra life        | TV1UA | 18 40 | solid | monitor; Points instead: enum(1000, 10000)
410 | Eggman            | TVEGA | 18 40 | solid | On breaking: line-tag
411 | Teleporter        | TVMXA | 18 40 | solid | monitor
413 | Gravity boots     | TVGVA | 18 40 | solid | On breaking: line-tag
414 | Red team rings    | TRRIA | 18 40 | solid | On breaking: line-tag
415 | Blue team rings   | TBRIA | 18 40 | solid | On breaking: line-tag
416 | Recycler          | TVRCA | 18 40 | solid | monitor
418 | 1000 points       | TV1KA | 18 40 | solid | On breaking: line-tag
419 | 10000 points      | TVTKA | 18 40 | solid | On breaking: line-tag
420 | Flame shield      | TVFLA | 18 40 | solid | monitor
421 | Bubble shield     | TVBBA | 18 40 | solid | monitor
422 | Lightning shield  | TVZPA | 18 40 | solid | monitor
# Gold monitors: powerup
431 | Pity shield, gold       | TVPIB | 20 44 | solid | On breaking: line-tag
432 | Attraction shield, gold | TVATB | 20 44 | solid | On breaking: line-tag
433 | Force shield, gold      | TVFOB | 20 44 | solid | On breaking: line-tag
434 | Armageddon shield, gold | TVARB | 20 44 | solid | On breaking: line-tag
435 | Whirlwind shield, gold  | TVWWB | 20 44 | solid | On breaking: line-tag
436 | Elemental shield, gold  | TVELB | 20 44 | solid | On breaking: line-tag
437 | Speed shoes, gold       | TVSSB | 20 44 | solid | On breaking: line-tag
438 | Invincibility, gold     | TVIVB | 20 44 | solid | On breaking: line-tag
440 | Eggman, gold            | TVEGB | 20 44 | solid | On breaking: line-tag
443 | Gravity boots, gold     | TVGVB | 20 44 | solid | On breaking: line-tag
450 | Flame shield, gold      | TVFLB | 20 44 | solid | On breaking: line-tag
451 | Bubble shield, gold     | TVBBB | 20 44 | solid | On breaking: line-tag
452 | Lightning shield, gold  | TVZPB | 20 44 | solid | On breaking: line-tag
# Level parts
500  | Air bubbles     | BBLSA | 8 8    |             | At any distance?
501  | Signpost        | SIGNA | 36 32  | faces
502  | Star post       | STPTA | 64 128 | faces       | Order; Respawn at centre?
1807 | Axe             | MAXEA | 8 16   |             | On touch: line-tag
1804 | Shell           | SHLLA | 16 20
1219 | Minecart        | MCRTC | 22 16  | faces
1220 | Minecart stop   | MCRTI | 32 160 | faces
1221 | Saloon door     | SALDA | 96 160 | faces solid | Without a minecart too?
1229 | Minecart points |       |        | faces       | Switch: enum(Off, On)
1305 | Rolling rock    | PUMIA | 8 8    | hangs       | No respawn?
1216 | TNT barrel      | BARRA | 24 63  | solid       | push
1217 | TNT that senses | REMTA | 64 40  | solid
1218 | Dust devil      | TAZDC | 80 416
1504 | Target          | RCRYA | 24 32
# Hazards
520  | Bomb sphere                      | SPHRD | 16 24 |             | floats
521  | Spike ball                       | SPIKA | 12 8  |             | floats
523  | Spike                            | USPKA | 8 32  |             | spikes
522  | Wall spike                       | WSPKA | 16 14 | faces       | spikes
1123 | Cannon                           |       | 2 4   | faces
1125 | Brambles                         | CABRA | 48 32
1202 | Rock thrower                     | ROIAA | 8 16  | faces       | Speed; Interval; Random speed?; $Object: thing-class
1300 | Flame jet                        |       | 16 40 | faces       | jet; Sways: enum(Sideways, Up and down)
1301 | Flame jet, upright               |       | 16 40 |             | jet; Points: enum(Up, Down)
1302 | Turning flame jet, anticlockwise |       | 16 1
1303 | Turning flame jet, clockwise     |       | 16 1
1304 | Lavafall                         | LFALF | 30 32 | hangs       | delay; double
1500 | Glaregoyle, level                | BGARA | 16 40 | faces solid | push; delay
1501 | Glaregoyle, upward               | BGARA | 16 40 | faces solid | push; delay
1502 | Glaregoyle, downward             | BGARA | 16 40 | faces solid | push; delay
1503 | Glaregoyle, long-range           | BGARA | 16 40 | faces solid | push; delay
2000 | Falling spike ball               | FMCEA | 18 28 |             | delay
# Springs
550  | Yellow spring            | SPRYA | 20 16
551  | Red spring               | SPRRA | 20 16
552  | Blue spring              | SPRBA | 20 16
555  | Yellow diagonal spring   | YSPRA | 16 16 | faces | diagonal
556  | Red diagonal spring      | RSPRA | 16 16 | faces | diagonal
557  | Blue diagonal spring     | BSPRA | 16 16 | faces | diagonal
558  | Yellow horizontal spring | SSWYA | 16 32 | faces | floats
559  | Red horizontal spring    | SSWRA | 16 32 | faces | floats
560  | Blue horizontal spring   | SSWBA | 16 32 | faces | floats
544  | Yellow booster           | BSTYA | 28 1  | faces | Forces a spin?
545  | Red booster              | BSTRA | 28 1  | faces | Forces a spin?
1133 | Blue spring ball         | BSPBA | 17 34
1134 | Yellow spring ball       | YSPBA | 17 34
1135 | Red spring ball          | RSPBA | 17 34
540  | Fan                      | FANSA | 16 8  | solid | Lift height; Options: bits(Unseen, At any distance)
541  | Gas jet                  | STEMA | 32 16 |       | Silent?
542  | Bumper                   | BUMPA | 32 64
543  | Balloon                  | BLONA | 32 64 |       | Comes back?; $Colour
# Chains and maces: faces
1104 | Mace pivot           | SMCEA | 128 1 | marker | mace
1105 | Chain and mace pivot | SMCEA | 128 1 | marker | mace
1106 | Spring ball pivot    | YSPBA | 128 1 | marker | mace
1107 | Chain pivot          | BMCHA | 128 1 | marker | mace
1109 | Fire bar pivot       | BFBRA | 128 1 | marker | mace
1110 | Custom pivot         | SMCEA | 128 1 | marker | mace; $End: thing-class; $Link: thing-class
1108 | Hidden sling         |       | 8 8   | marker
1130 | Small mace           | SMCEA | 17 34
1131 | Large mace           | BMCEA | 34 68
1136 | Small fireball       | SFBRA | 17 34
1137 | Large fireball       | BFBRA | 34 68
# Patterns: item faces
600 | Five rings over a yellow spring    | RINGA
601 | Five rings over a red spring       | RINGA
602 | Five rings along a yellow diagonal | RINGA
603 | Ten rings along a red diagonal     | RINGA
604 | Circle of rings                    | RINGA
605 | Large circle of rings              | RINGA
606 | Circle of spheres                  | RINGA
607 | Large circle of spheres            | RINGA
608 | Circle of rings and spheres        | RINGA
609 | Large circle of rings and spheres  | RINGA
610 | Row of anything                    | RINGA |  |  | Count; Spacing across; Spacing up; $Objects
611 | Circle of anything                 | RINGA |  |  | Count; Radius: thing-radius; $Objects
# Markers: marker
700  | Ambient sound        |       | 16 16 |       | Interval; $Sound
750  | Slope vertex         |       |       |       | Absolute height?
751  | Teleport destination |       |       | teleport-destination
752  | Cut-away camera      |       |       | faces
753  | Zoom tube waypoint   |       |       |       | Sequence; Order
754  | Push or pull point   | GWLGA |       |       | Radius: thing-radius; Strength; Options: bits(No fading with height, Acts upwards too, Not exclusive)
756  | Blast trigger        |       | 32 16 |       | Trigger: line-tag
757  | Particle fan         |       |       |       | Particles; Radius: thing-radius; Rising speed; Turning speed; Interval; Height; Heights from: line-tag; $Object: thing-class
758  | Angle anchor         |       |       | faces
760  | Polyobject anchor
761  | Polyobject position
780  | Skybox point         |       | 12 24 | faces | Is: enum(Viewpoint, Centre)
1126 | Lock-on target       | LCKNC | 16 32
1222 | Train spawner        | TRAEB | 28 32
1223 | Train dust spawner   | ADSTA
1224 | Train steam spawner  | STEAA
3328 | Map editor's camera  |       |       | faces
# NiGHTS
1700 | Axis               |       | 256 1  | marker  | Mare; Order; Radius: thing-radius; Turns: enum(Anticlockwise, Clockwise)
1701 | Axis transfer      |       | 16 0   | marker  | Mare; Order
1702 | Axis transfer line |       | 32 0   | marker  | Mare; Order
1703 | Ideya drone        | NDRNA | 16 80  | exit    | Seconds; Height: thing-height; Radius: thing-radius; Aligned: enum(Above the bottom, Bottom, Middle, Top); Kills when time is up?
1704 | NiGHTS bumper      | NBMPA | 32 64  | faces
1713 | Hoop               | HOOPA |        | faces   | Radius: thing-radius = 96
1707 | Super paraloop     | NPRUA | 16 32  | powerup | nights
1708 | Drill refill       | NPRUB | 16 32  | powerup | nights
1709 | Nightopian helper  | NPRUC | 16 32  | powerup | nights
1711 | Extra time         | NPRUD | 16 32  | powerup | nights
1712 | Link freeze        | NPRUE | 16 32  | powerup | nights
1710 | Ideya capture      | CAPSA | 72 144 |         | Mare; Spheres
1714 | Ideya anchor       |       |        | marker  | Mare
1600 | Spring tree        | TRE6A | 16 32
1602 | Nightopian         | NTPNA | 16 40  |         | still
# Flickies
2200 | Bluebird | FL01A | 8 20 |  | flicky
2201 | Rabbit   | FL02A | 8 20 |  | flicky
2202 | Chicken  | FL03A | 8 20 |  | flicky
2203 | Seal     | FL04A | 8 20 |  | flicky
2204 | Pig      | FL05A | 8 20 |  | flicky
2205 | Chipmunk | FL06A | 8 20 |  | flicky
2206 | Penguin  | FL07A | 8 20 |  | flicky
2207 | Fish     | FL08A | 8 20 |  | flicky; Colour
2208 | Ram      | FL09A | 8 20 |  | flicky
2209 | Puffin   | FL10A | 8 20 |  | flicky
2210 | Cow      | FL11A | 8 20 |  | flicky
2211 | Rat      | FL12A | 8 20 |  | flicky
2212 | Bear     | FL13A | 8 20 |  | flicky
2213 | Dove     | FL14A | 8 20 |  | flicky
2214 | Cat      | FL15A | 8 20 |  | flicky
2215 | Canary   | FL16A | 8 20 |  | flicky
2216 | Spider   | FS01A | 8 20 |  | flicky
2217 | Bat      | FS02A | 8 20 |  | flicky
# Greenflower
799 | Tutorial plant        | TUPFH | 32 32  |  | First frame
800 | Orange flower         | FWR1A | 16 40
801 | Sunflower             | FWR2A | 16 96
802 | Budding flower        | FWR3A | 8 32
803 | Blueberry bush        | BUS3A | 16 32
804 | Berry bush            | BUS1A | 16 32
805 | Bush                  | BUS2A | 16 32
806 | Tree                  | TRE1A | 20 128 | solid
807 | Berry tree            | TRE1B | 20 128 | solid
808 | Cherry tree           | TRE1C | 20 128 | solid
809 | Chequered tree        | TRE2A | 20 200
810 | Chequered sunset tree | TRE2B | 20 200
811 | Polygon tree          | TRE4A | 20 200
812 | Bushy tree            | TRE5A | 20 200
813 | Red bushy tree        | TRE5B | 20 200
# Techno Hill
900 | Steam flower           | THZPA | 8 32
901 | Alarm                  | ALRMA | 8 16 | solid hangs
902 | Red pinwheel flower    | FWR5A | 16 64
903 | Yellow pinwheel flower | FWR6A | 16 64
904 | Whistle bush           | THZTA | 16 64
# Deep Sea
1000 | Gargoyle       | GARGA | 16 40  | faces solid | push
1009 | Large gargoyle | GARGB | 32 80  | faces solid | push
1001 | Seaweed        | SEWEA | 24 56
1002 | Dripping water | DRIPD |        | hangs       | delay
1003 | Coral 1        | CORLA | 29 40
1004 | Coral 2        | CORLB | 30 53
1005 | Coral 3        | CORLC | 28 41
1014 | Coral 4        | CORLD | 56 112
1015 | Coral 5        | CORLE | 56 112
1006 | Blue crystal   | BCRYA | 8 16
1007 | Kelp           | KELPA | 16 292 |             | double
1008 | Stalagmite 1   | DSTGA | 8 116  | solid       | double
1011 | Stalagmite 2   | DSTGB | 8 116  | solid       | double
1010 | Beam of light  | LIBEA | 16 16
1013 | Waving algae   | ALGAA | 48 120
# Castle Eggman
1100 | Hanging chain       | CHANA | 4 128  | hangs
1101 | Torch flame         | FLAMA | 8 32   |             | corona
1102 | Eggman statue       | ESTAA | 32 240 | faces solid | push; Gold?
1103 | Thorny flower       | FWR4A | 16 40
1111 | Crawla statue       | CSTAA | 16 40  | faces solid | push
1112 | Lance-a-Bot statue  | CBBSA | 32 72  | faces solid | push
1113 | Statue that wakes   | CBBSA | 32 72  | faces solid | push
1114 | Pine                | PINEA | 16 628 | solid
1115 | Small shrub         | CEZBA | 16 24
1116 | Large shrub         | CEZBB | 3 48
1117 | Red banner          | BANRA | 40 224 | faces
1118 | Blue banner         | BANRA | 40 224 | faces
1119 | Candle              | CNDLA | 8 48   |             | corona
1120 | Candle stand        | CNDLB | 8 176  | solid       | corona
1121 | Flame holder        | FLMHA | 24 80  | solid       | Options: bits(No flame, Corona)
1122 | Standing torch      | CTRCA | 16 80
1124 | Cannonball          | CBLLA | 20 40  | solid       | push
1127 | Watching Egg Robo   | EGR1A | 20 72  | faces       | Moves: enum(Not at all, Right, Left)
1128 | Red flag on a pole  | CFLGA | 8 208  | faces solid
1129 | Blue flag on a pole | CFLGA | 8 208  | faces solid
# Arid Canyon
1200 | Large tumbleweed | BTBLA | 24 48  |  | Rolls for ever?
1201 | Small tumbleweed | STBLA | 12 24  |  | Rolls for ever?
1203 | Cactus 1         | CACTA | 13 24
1204 | Cactus 2         | CACTB | 15 52
1205 | Cactus 3         | CACTC | 13 24
1206 | Cactus 4         | CACTD | 15 52
1207 | Cactus 5         | CACTE | 32 96  | solid
1208 | Cactus 6         | CACTF | 20 128 | solid
1209 | Cactus 7         | CACTG | 24 224 | solid
1210 | Cactus 8         | CACTH | 24 256 | solid
1211 | Cactus 9         | CACTI | 48 96  | solid
1230 | Cactus 10        | CACTJ | 13 28
1231 | Cactus 11        | CACTK | 15 60
1212 | Caution sign     | WWSGA | 22 64  | faces solid
1213 | Cacti sign       | WWS2A | 22 64  | faces solid
1214 | Sharp turn sign  | WWS3A | 16 192 | faces solid
1215 | Oil lamp         | OILLA | 22 64  | hangs
# Red Volcano
1306 | Large fern       | JPLAB | 32 48
1307 | Jungle palm      | JPLAC | 32 48
1308 | Torch flower     | TFLOA | 14 110
1309 | Wall vine, long  | WVINA |  | faces
1310 | Wall vine, short | WVINB |  | faces
# Botanic Serenity
1400 | Tall flower, red     | BSZ1A | 16 32
1401 | Tall flower, purple  | BSZ1B | 16 32
1402 | Tall flower, blue    | BSZ1C | 16 32
1403 | Tall flower, cyan    | BSZ1D | 16 32
1404 | Tall flower, yellow  | BSZ1E | 16 32
1405 | Tall flower, orange  | BSZ1F | 16 32
1410 | Flower, red          | BSZ2A | 16 32
1411 | Flower, purple       | BSZ2B | 16 32
1412 | Flower, blue         | BSZ2C | 16 32
1413 | Flower, cyan         | BSZ2D | 16 32
1414 | Flower, yellow       | BSZ2E | 16 32
1415 | Flower, orange       | BSZ2F | 16 32
1420 | Short flower, red    | BSZ3A | 16 32
1421 | Short flower, purple | BSZ3B | 16 32
1422 | Short flower, blue   | BSZ3C | 16 32
1423 | Short flower, cyan   | BSZ3D | 16 32
1424 | Short flower, yellow | BSZ3E | 16 32
1425 | Short flower, orange | BSZ3F | 16 32
1430 | Tulip, red           | BST1A | 16 32
1431 | Tulip, purple        | BST2A | 16 32
1432 | Tulip, blue          | BST3A | 16 32
1433 | Tulip, cyan          | BST4A | 16 32
1434 | Tulip, yellow        | BST5A | 16 32
1435 | Tulip, orange        | BST6A | 16 32
1440 | Cluster, red         | BSZ5A | 16 32
1441 | Cluster, purple      | BSZ5B | 16 32
1442 | Cluster, blue        | BSZ5C | 16 32
1443 | Cluster, cyan        | BSZ5D | 16 32
1444 | Cluster, yellow      | BSZ5E | 16 32
1445 | Cluster, orange      | BSZ5F | 16 32
1450 | Bush, red            | BSZ6A | 16 32
1451 | Bush, purple         | BSZ6B | 16 32
1452 | Bush, blue           | BSZ6C | 16 32
1453 | Bush, cyan           | BSZ6D | 16 32
1454 | Bush, yellow         | BSZ6E | 16 32
1455 | Bush, orange         | BSZ6F | 16 32
1460 | Vine, red            | BSZ7A | 16 32
1461 | Vine, purple         | BSZ7B | 16 32
1462 | Vine, blue           | BSZ7C | 16 32
1463 | Vine, cyan           | BSZ7D | 16 32
1464 | Vine, yellow         | BSZ7E | 16 32
1465 | Vine, orange         | BSZ7F | 16 32
1470 | Shrub                | BSZ8A | 16 32
1471 | Clover               | BSZ8B | 16 32
1473 | Large palm           | BSZ8D | 16 160
1475 | Small palm           | BSZ8F | 16 80
# Azure Temple
1505 | Green flame   | CFLMA | 8 32
1506 | Blue gargoyle | BGARD | 16 40 | faces solid | push
# Winter
1850 | Candy pole           | XMS1A | 16 40
1851 | Candy cane           | XMS2A | 8 32
1852 | Snowman              | XMS3A | 16 64  | solid | push
1853 | Snowman with a hat   | XMS3B | 16 80  | solid | push
1854 | Lamp post            | XMS4A | 8 120  | solid
1855 | Lamp post with snow  | XMS4B | 8 120  | solid
1856 | Hanging star         | XMS5A | 4 80   | hangs
1857 | Snowy berry bush     | BUS1B | 16 32
1858 | Snowy bush           | BUS2B | 16 32
1859 | Snowy blueberry bush | BUS3B | 16 32
2100 | Ice shard 1          | FHZIA | 8 32
2101 | Ice shard 2          | FHZIB | 8 32
2102 | Blue crystal tree    | TRE3A | 20 200
2103 | Pink crystal tree    | TRE3B | 20 200
2104 | Amy                  | ROSYA | 16 48  | faces | grey
2105 | Mistletoe            | XMS6A | 52 106 | hangs
# Haunted Heights
2001 | Dead grass        | HHZMA
2002 | Tentacle 1        | HHZMB
2003 | Tentacle 2        | HHZMC
2004 | Stalagmite, tall  | HHZME
2005 | Stalagmite, short | HHZMF
2006 | Pumpkin 1         | PUMKA |  |  | No flicker?
2007 | Pumpkin 2         | PUMKB |  |  | No flicker?
2008 | Pumpkin 3         | PUMKC |  |  | No flicker?
2009 | Purple mushroom   | SHRME
2010 | Haunted tree      | HHPLC
# Other scenery
1808 | Mario bush, short   | MUS1A | 16 32
1809 | Mario bush, tall    | MUS2A | 16 32
1810 | Toad                | TOADA | 8 32
1860 | Seaside palm 1      | SNTTA | 20 256 | solid
1861 | Seaside palm 2      | SSTTA | 20 256 | solid
1875 | Disco ball          | DBALA | 16 54  | hangs
1876 | Disco Eggman statue | ESTAB | 20 96  | faces solid | push
3048 | Pine, old           | GINEA | 32 628 | solid
3050 | Palm, old           | PPALA | 16 626 | solid
3051 | Palm leaves, old    | PPALB | 16 517 | solid
1900 | Cave stalagmite 1   | STLGA | 16 40
1901 | Cave stalagmite 2   | STLGB | 16 40
1902 | Cave stalagmite 3   | STLGC | 16 40
1903 | Cave stalagmite 4   | STLGD | 16 40
1904 | Cave stalagmite 5   | STLGE | 16 40
1905 | Cave stalagmite 6   | STLGF | 16 40
1906 | Cave stalagmite 7   | STLGG | 16 40
1907 | Cave stalagmite 8   | STLGH | 16 40
1908 | Cave stalagmite 9   | STLGI | 16 40
1909 | Cave stalagmite 10  | STLGJ | 16 40`;

/** Numbers that UDMF maps replace with arguments. */
export const SRB2_BINARY_THINGS = `
# Sounds: marker
700 | Water ambience 1
701 | Water ambience 2
702 | Water ambience 3
703 | Water ambience 4
704 | Water ambience 5
705 | Water ambience 6
706 | Water ambience 7
707 | Water ambience 8
708 | Disco ambience
709 | Volcano ambience
710 | Machine ambience
# Markers: marker
754 | Push point
755 | Pull point
762 | Polyobject position, crushing
# NiGHTS
1705 | Hoop of the usual size | HOOPA |  | faces`;
