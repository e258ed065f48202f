/** SRB2's things that Ring Racers keeps under the same numbers. */
export const INHERITED_THINGS = `
290-292 300 322 500-501 521-523 541 543 550-552 558-560 600-611 700 750-754 756-758 760-761 780
800-813 900-904 1000-1011 1013-1015 1100-1105 1107-1111 1114-1125 1128-1131 1136-1137 1200-1218
1230-1231 1300-1304 1306-1310 1400-1405 1410-1415 1420-1425 1430-1435 1440-1445 1450-1455
1460-1465 1470-1471 1473 1475 1600 1700-1702 1710 1713 1850-1859 1875-1876 1900-1909 2100-2103
2105 2200-2217 3328`;

/** SRB2's Haunted Heights things, which Ring Racers numbers higher. */
export const MOVED_THINGS = { first: 2000, last: 2010, by: 1000 };

export const RING_RACERS_THINGS = `
# Starts
33 | Battle start        |  | 16 48 | deathmatch-start
34 | Orange team start   |  | 16 48 | team-start
35 | Blue team start     |  | 16 48 | team-start
36 | Start after a fault |  | 16 48 | marker faces
# Course: marker
2001 | Waypoint        |       |        |  | Next: thing-tag; Radius: thing-radius; Options: bits(Off, Shortcut, No respawning, Finish line, Blocks the light snake)
2002 | Waypoint riser
2003 | Waypoint radius anchor
2004 | Hint for bots   |       |        |  | Radius: thing-radius
502  | Cheat check     |       | 64 128 | faces
2030 | Checkpoint post | CPT3A | 19 75  | faces
2020 | Loop end
2021 | Loop centre     |       | 48 32  | faces
770  | Minimap corner  |       | 12 24
777  | Floor slope anchor
778  | Ceiling slope anchor
2424 | Beam point      |       | 48 32
2130 | Boss arena centre
3775 | Overtime centre | OTCPA | 12 72  | solid
4096 | Script point    | TLKPA | 16 16
4094 | Direction arrow | SYM0A | 43 100 | faces
# Items: item
2000 | Item box           | RBOXA | 48 64
2010 | Item capsule       | ICAPA | 56 112
2333 | Prison egg         |       | 64 144 | solid
2807 | Spray can          | SPCNA | 30 80
2808 | Large ring         | BRNGA | 26 62
323  | Ancient gear       | GEARA | 64 128
3786 | Battle UFO spawner |       | 55 95
4050 | Time-stone UFO     | FUFOA | 55 95
# Springs: faces
553  | Grey spring            | SPVGA | 48 32 | solid
554  | Yellow diagonal spring | SPDYA | 48 56 | solid
555  | Red diagonal spring    | SPDRA | 48 56 | solid
556  | Blue diagonal spring   | SPDBA | 48 56 | solid
557  | Grey diagonal spring   | SPDGA | 48 56 | solid
561  | Grey horizontal spring | SPHGA | 48 56 | solid
2057 | Pogo spring            | POGSA | 48 32 | solid
510  | Sneaker panel          | BSTPA | 91 16
511  | Sneaker panel spawner  |       | 32 60
3441 | Dash ring              | RAIRA | 112 192
3442 | Rainbow dash ring      | RAIRA | 112 192
3500 | Air booster            | ADVEN | 50 2
2764 | Red trick balloon      | TKBRA | 96 128
2765 | Yellow trick balloon   | TKBYA | 96 128
2461 | Sealed star bumper     | SBMPA | 24 32 | solid
# Hazards
2050 | Duel bomb                   | SPBMA | 24 48
2051 | Banana                      | BANAA | 16 64
2052 | Eggman mark                 | FITMA | 16 64
2053 | Proximity mine              | SSMNE | 16 56
2054 | Land mine                   | LNDMA | 24 32
2055 | Hyudoro                     |       | 64 32
2056 | Drop target                 | DTRGA | 45 32
691  | Freezing thruster           | GGZ6A | 32 48
693  | Freezing thruster, sideways |       | 16 32
2005 | Frogger                     | FROGA | 28 72
2006 | Robra                       | HOLEA | 32 72
2007 | Blue Robra                  | HOLEA | 48 72
2131 | Blend Eye                   | BLEAA | 42 56 | solid
3402 | Jellyfish                   | WPZKA | 64 64
3450 | Spear                       | BSSPB | 64 80
3738 | Cabotron                    | SENBA | 32 64
3792 | Ivo ball                    | BSPHC | 40 128
3808 | Ivo ball on patrol          | BSPHC | 40 128
3811 | Ivo ball in the air         | BSPHC | 50 100
3890 | Special stage bomb          | SSBMA | 60 100
1970 | Marble burner               | MARBJ | 24 96 | solid
# Mechanisms
2529 | Crate              |       | 40 80 | solid
3750 | Ice block          |       | 40 80 | solid
5000 | Ball switch        | SA2SD | 36 64
3400 | Turbine            |       | 32 32
3401 | Fountain           | WPZFA | 16 64 | solid
3440 | Bungee             |       | 127 64
3443 | Egg ball spawner   |       | 8 8
3444 | Pulley             |       | 32 32
3445 | Tulip bulb         |       | 48 64
3446 | Cloud cluster 1    |       | 64 64
3456 | Cloud cluster 2    |       | 64 64
3486 | Cloud cluster 3    |       | 64 64
3711 | Rideroid node      | RDRCA | 80 80
3739 | Gacha target       | GCTAA | 32 64
2311 | Propeller          | PPLRA | 32 48
3850 | Spinning pole      | MHPLA | 20 128
3889 | Special stage arch | SARCA | 16 16
2256 | Ancient shrine     | MMSHA | 48 80 | solid
467  | Falling rocks 1    | EMR1A | 48 96
470  | Falling rocks 2    | AZR1A | 48 96
468  | Faucet             | EMFCA | 24 24
# Sealed star scenery
3474 | Cloud of coins
3475 | Hologram    | SSCRA | 128 256
3476 | Hologram turntable
3477 | Lamp        | SSLAA | 12 369
3478 | Cloud of goblets
3479 | Chain spawner
3492 | Candle      |       | 16 256
3493 | Window      | SWINA | 192 512
3494 | Chain sound |       |  | marker
# Course scenery
469  | Rain maker
2679 | Fog maker          |       | 8 8
2699 | Particle emitter
3422 | Waterfall spray
2023 | Steam              | HGSPA | 24 48
1488 | Audience           |       | 8 20
2024 | Stage performer    | HGC0A | 64 128
3181 | Trumpet            | DVDDB | 8 14
1479 | Flame              | FLAMA | 8 32
1969 | Marble torch       | MARBA | 12 45
1988 | Rusty lamp         | RUSTA | 12 45
1989 | Rusty chain        | RUSTB | 12 45
4095 | Wrecked kart       | DIEFA | 16 48  | solid
711  | Tree 1             | PGTRA | 30 504 | solid
1950 | Tree 2             |       | 160 256
2913 | Tree 3             | AIZ4A | 9 115  | solid
3204 | Tree 4             | PINEB | 32 192 | solid
3447 | Tree 5             | AGTRA | 32 32
2016 | Palm 1             | SACOA | 16 96
2697 | Palm 2             | TUSTA | 60 420
3742 | Palm 3             | DPPTA | 16 560 | solid
2910 | Fern 1             | AIZ1A | 12 64
2911 | Fern 2             | AIZ2A | 16 72
2912 | Fern 3             | AIZ3A | 16 64
2914 | Fern 4             | AIZ5A | 16 24
2915 | Fern 5             | AIZ6A | 8 20
3448 | Plant 1            | AGFLA | 32 32
3449 | Plant 2            | AGFFA | 32 32
4022 | Plant 3            | SACOF | 16 40
4024 | Plant 4            | SACOG | 16 40
4025 | Plant 5            | SACOH | 16 40
3452 | Lamp 1             | BLMSA | 32 32
3453 | Lamp 2             | BLMMA | 32 32
3454 | Lamp 3             | BLMLA | 32 32
3469 | Lamp 4             | BSWLA | 96 128
3470 | Lamp 5             | BSWCA | 128 128`;
