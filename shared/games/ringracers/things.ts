/** SRB2's things that Ring Racers keeps under the same numbers. */
export const INHERITED_THINGS = `
290-292 300 322 500-501 521-523 541 543 550-552 558-560 600-611 700 750-754 756-758 760-761 780
800-813 900-904 1000-1011 1013-1015 1100-1105 1107-1111 1114-1125 1128-1131 1136-1137 1200-1218
1230-1231 1300-1304 1306-1310 1400-1405 1410-1415 1420-1425 1430-1435 1440-1445 1450-1455
1460-1465 1470-1471 1473 1475 1600 1700-1702 1710 1713 1850-1859 1875-1876 1900-1909 2100-2103
2105 2200-2217 3328`;

export const RING_RACERS_THINGS = `
# Starts
33 | Battle start        |  | 16 48 | deathmatch-start
34 | Orange team start   |  | 16 48 | team-start
35 | Blue team start     |  | 16 48 | team-start
36 | Start after a fault |  | 16 48 | marker faces
# Course: marker
2001 | Waypoint               |       | 1 2    |  | Next: thing-tag; Radius: thing-radius; Options: bits(Off, Shortcut, No respawning, Finish line, Blocks the light snake)
2002 | Waypoint riser         |       | 1 2
2003 | Waypoint radius anchor |       | 1 2
2004 | Hint for bots          |       | 1 2    |  | Radius: thing-radius
502  | Cheat check            |       | 64 128 | faces
2030 | Checkpoint post        | RBOWA | 19 75  | faces
2020 | Loop end               |       | 0 0
2021 | Loop centre            |       | 48 32  | faces
770  | Minimap corner         |       | 12 24
777  | Floor slope anchor
778  | Ceiling slope anchor
2424 | Beam point             |       | 48 32
2130 | Boss arena centre      |       | 1 1
3775 | Overtime centre        | OTLSA | 12 72  | solid
4096 | Script point           | SEASA | 16 16
4094 | Direction arrow        | BRNGL | 43 100 | faces
# Items: item
2000 | Item box           | RNDMW | 48 64
2010 | Item capsule       | ITPAA | 56 112
2333 | Prison egg         | NONEA | 64 144 | solid
2807 | Spray can          | SPCNA | 30 80
2808 | Large ring         | SACOH | 26 62
323  | Ancient gear       | TOXBA | 64 128
3786 | Battle UFO spawner |       | 55 95
4050 | Time-stone UFO     | MARBJ | 55 95
# Springs: faces
553  | Grey spring            | SPVBC | 48 32 | solid
554  | Yellow diagonal spring | POGSC | 48 56 | solid
555  | Red diagonal spring    | SPDYC | 48 56 | solid
556  | Blue diagonal spring   | SPDRC | 48 56 | solid
557  | Grey diagonal spring   | SPDBC | 48 56 | solid
561  | Grey horizontal spring | SPHBC | 48 56 | solid
2057 | Pogo spring            | SPVGC | 48 32 | solid
510  | Sneaker panel          | ADVEA | 91 16
511  | Sneaker panel spawner  |       | 32 60
3441 | Dash ring              | SMOKE | 112 192
3442 | Rainbow dash ring      | SMOKE | 112 192
3500 | Air booster            | RAIRD | 50 2
2764 | Red trick balloon      | EMFCC | 96 128
2765 | Yellow trick balloon   |       | 96 128
2461 | Sealed star bumper     | S_SPA | 24 32 | solid
# Hazards
2050 | Duel bomb                   | BHGRA | 24 48
2051 | Banana                      | FITMY | 16 64
2052 | Eggman mark                 | RSHED | 16 64
2053 | Proximity mine              | SSMNF | 16 56
2054 | Land mine                   | KRBMJ | 24 32
2055 | Hyudoro                     |       | 64 32
2056 | Drop target                 |       | 45 32
691  | Freezing thruster           | GPTSA | 32 48
693  | Freezing thruster, sideways |       | 16 32
2005 | Frogger                     | BDSTD | 28 72
2006 | Robra                       | FROGE | 32 72
2007 | Blue Robra                  | CBRAD | 48 72
2131 | Blend Eye                   | STRGA | 42 56 | solid
3402 | Jellyfish                   | WPZFB | 64 64
3450 | Spear                       | ICBLF | 64 80
3738 | Cabotron                    | GCTAF | 32 64
3792 | Ivo ball                    | SFTRA | 40 128
3808 | Ivo ball on patrol          | SFTRA | 40 128
3811 | Ivo ball in the air         | SFTRA | 50 100
3890 | Special stage bomb          | SARCA | 60 100
3000 | Falling spike ball          | CAPSA | 18 28
1970 | Marble burner               | MARBE | 24 96 | solid
# Mechanisms
2529 | Crate              |       | 40 80 | solid
3750 | Ice block          |       | 40 80 | solid
5000 | Ball switch        | WPZKE | 36 64
3400 | Turbine            |       | 32 32
3401 | Fountain           | DLZRB | 16 64 | solid
3440 | Bungee             |       | 127 64
3443 | Egg ball spawner   |       | 8 8
3444 | Pulley             |       | 32 32
3445 | Tulip bulb         |       | 48 64
3446 | Cloud cluster 1    |       | 64 64
3456 | Cloud cluster 2    |       | 64 64
3486 | Cloud cluster 3    |       | 64 64
3711 | Rideroid node      | RDRDA | 80 80
3739 | Gacha target       | SSCHA | 32 64
2311 | Propeller          | PINEA | 32 48
3850 | Spinning pole      | GEARB | 20 128
3889 | Special stage arch | EGFGE | 16 16
2256 | Ancient shrine     | MMSHA | 48 80 | solid
467  | Falling rocks 1    | AZR2A | 48 96
470  | Falling rocks 2    | AIZ6H | 48 96
468  | Faucet             | EMR3A | 24 24
# Sealed star scenery
3474 | Cloud of coins     |       | 0 0
3475 | Hologram           | SSBIA | 128 256
3476 | Hologram turntable |       | 0 0
3477 | Lamp               | SGOBA | 12 369
3478 | Cloud of goblets   |       | 0 0
3479 | Chain spawner      |       | 1 1
3492 | Candle             | WTRPA | 16 256
3493 | Window             | SSLAD | 192 512
3494 | Chain sound        | SWISA | 1 1 | marker
# Course scenery
469  | Rain maker         |       | 0 0
2679 | Fog maker          |       | 8 8
2699 | Particle emitter   |       | 0 0
3422 | Waterfall spray    |       | 1 1
2023 | Steam              |       | 24 48
1488 | Audience           |       | 8 20
2024 | Stage performer    | HGSPA | 64 128
3181 | Trumpet            | HGCGA | 8 14
1479 | Flame              | DEZLB | 8 32
1969 | Marble torch       | MARBF | 12 45
1988 | Rusty lamp         | FUFOA | 12 45
1989 | Rusty chain        | RUSTA | 12 45
4095 | Wrecked kart       | DIEFA | 16 48  | solid
711  | Tree 1             | RUSTB | 30 504 | solid
1950 | Tree 2             |       | 160 256
2913 | Tree 3             | AIZ3A | 9 115  | solid
3204 | Tree 4             | PGTRA | 32 192 | solid
3447 | Tree 5             | AGTSA | 32 32
2016 | Palm 1             | FLAMD | 16 96
2697 | Palm 2             | SPRCI | 60 420
3742 | Palm 3             | PPLRB | 16 560 | solid
2910 | Fern 1             | LCLAC | 12 64
2911 | Fern 2             | AIZ1A | 16 72
2912 | Fern 3             | AIZ2A | 16 64
2914 | Fern 4             | AIZ4A | 16 24
2915 | Fern 5             | AIZ5A | 8 20
3448 | Plant 1            | AGTRA | 32 32
3449 | Plant 2            | AGFLA | 32 32
4022 | Plant 3            | SACOE | 16 40
4024 | Plant 4            | SACOF | 16 40
4025 | Plant 5            | SACOG | 16 40
3452 | Lamp 1             | BSSRA | 32 32
3453 | Lamp 2             | BLMSA | 32 32
3454 | Lamp 3             | BLMMA | 32 32
3469 | Lamp 4             | BLMLA | 96 128
3470 | Lamp 5             | BSWLA | 128 128
3001 | Haunted scenery 1  | SHRMD | 1 1
3002 | Haunted scenery 2  | HHZMA | 1 1
3003 | Haunted scenery 3  | HHZMB | 1 1
3004 | Haunted scenery 4  | HHZMC | 1 1
3005 | Haunted scenery 5  | HHZME | 1 1
3006 | Haunted scenery 6  | FHZIB | 1 1
3007 | Haunted scenery 7  | PUMKE | 1 1
3008 | Haunted scenery 8  | PUMKH | 1 1
3009 | Haunted scenery 9  | HHPLA | 1 1
3010 | Haunted scenery 10 | PUMKK | 1 40`;
