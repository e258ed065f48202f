/** Heretic has the same. */
export const DOOM_STARTS = `
# Starts
1  | Player 1 start   | PLAYA | 16 56 | player=1
2  | Player 2 start   | PLAYA | 16 56 | player=2
3  | Player 3 start   | PLAYA | 16 56 | player=3
4  | Player 4 start   | PLAYA | 16 56 | player=4
11 | Deathmatch start | PLAYA | 16 56 | deathmatch-start`;

export const DOOM_THINGS = `${DOOM_STARTS}
14 | Teleport destination | TFOGA | 20 16 | teleport-destination
# Monsters
3004 | Zombieman         | POSSA | 20 56   | monster=20
9    | Shotgun guy       | SPOSA | 20 56   | monster=30
3001 | Imp               | TROOA | 20 56   | monster=60
3002 | Demon             | SARGA | 30 56   | monster=150
58   | Spectre           | SARGA | 30 56   | monster=150
3006 | Lost soul         | SKULA | 16 56   | monster=100
3005 | Cacodemon         | HEADA | 31 56   | monster=400
3003 | Baron of Hell     | BOSSA | 24 64   | monster=1000
7    | Spider mastermind | SPIDA | 128 100 | monster=3000
16   | Cyberdemon        | CYBRA | 40 110  | monster=4000
# Weapons: weapon
2005 | Chainsaw        | CSAWA | 20 16
2001 | Shotgun         | SHOTA | 20 16 | shells=8
2002 | Chaingun        | MGUNA | 20 16 | bullets=20
2003 | Rocket launcher | LAUNA | 20 16 | rockets=2
2004 | Plasma gun      | PLASA | 20 16 | cells=40
2006 | BFG 9000        | BFUGA | 20 16 | cells=40
# Ammunition: ammo
2007 | Clip           | CLIPA | 20 16 | bullets=10
2048 | Box of bullets | AMMOA | 20 16 | bullets=50
2008 | Four shells    | SHELA | 20 16 | shells=4
2049 | Box of shells  | SBOXA | 20 16 | shells=20
2010 | Rocket         | ROCKA | 20 16 | rockets=1
2046 | Box of rockets | BROKA | 20 16 | rockets=5
2047 | Cell           | CELLA | 20 16 | cells=20
17   | Cell pack      | CELPA | 20 16 | cells=100
8    | Backpack       | BPAKA | 20 16 | bullets=10 shells=4 rockets=1 cells=20
# Health and armour
2014 | Health bonus | BON1A | 20 16 | health heals=1
2011 | Stimpack     | STIMA | 20 16 | health heals=10
2012 | Medikit      | MEDIA | 20 16 | health heals=25
2015 | Armour bonus | BON2A | 20 16 | armor protects=1
2018 | Green armour | ARM1A | 20 16 | armor protects=100
2019 | Blue armour  | ARM2A | 20 16 | armor protects=200
# Power-ups: powerup
2013 | Soulsphere           | SOULA | 20 16 | heals=100
2023 | Berserk pack         | PSTRA | 20 16 | heals=100
2022 | Invulnerability      | PINVA | 20 16
2024 | Partial invisibility | PINSA | 20 16
2025 | Radiation suit       | SUITA | 20 16
2026 | Computer map         | PMAPA | 20 16
2045 | Light goggles        | PVISA | 20 16
# Keys
5  | Blue card        | BKEYA | 20 16 | key=blue-card
6  | Yellow card      | YKEYA | 20 16 | key=yellow-card
13 | Red card         | RKEYA | 20 16 | key=red-card
40 | Blue skull key   | BSKUA | 20 16 | key=blue-skull
39 | Yellow skull key | YSKUA | 20 16 | key=yellow-skull
38 | Red skull key    | RSKUA | 20 16 | key=red-skull
# Obstacles
2035 | Exploding barrel    | BAR1A | 10 42 | solid
48   | Machinery column    | ELECA | 16 16 | solid
30   | Green pillar, tall  | COL1A | 16 16 | solid
31   | Green pillar, short | COL2A | 16 16 | solid
32   | Red pillar, tall    | COL3A | 16 16 | solid
33   | Red pillar, short   | COL4A | 16 16 | solid
36   | Pillar with a heart | COL5A | 16 16 | solid
37   | Pillar with a skull | COL6A | 16 16 | solid
41   | Evil eye            | CEYEA | 16 16 | solid
42   | Floating skulls     | FSKUA | 16 16 | solid
43   | Burnt tree          | TRE1A | 16 16 | solid
54   | Big tree            | TRE2A | 32 16 | solid
47   | Stalagmite          | SMITA | 16 16 | solid
# Lights
2028 | Floor lamp         | COLUA | 16 16 | solid
34   | Candle             | CANDA | 20 16
35   | Candelabra         | CBRAA | 16 16 | solid
44   | Blue torch, tall   | TBLUA | 16 16 | solid
45   | Green torch, tall  | TGRNA | 16 16 | solid
46   | Red torch, tall    | TREDA | 16 16 | solid
55   | Blue torch, short  | SMBTA | 16 16 | solid
56   | Green torch, short | SMGTA | 16 16 | solid
57   | Red torch, short   | SMRTA | 16 16 | solid
# Hanging bodies
49 | Twitching victim, solid     | GOR1A | 16 68 | solid hangs
63 | Twitching victim            | GOR1A | 20 68 | hangs
50 | Victim with arms out, solid | GOR2A | 16 84 | solid hangs
59 | Victim with arms out        | GOR2A | 20 84 | hangs
51 | One-legged victim, solid    | GOR3A | 16 84 | solid hangs
61 | One-legged victim           | GOR3A | 20 52 | hangs
52 | Pair of legs, solid         | GOR4A | 16 68 | solid hangs
60 | Pair of legs                | GOR4A | 20 68 | hangs
53 | Leg, solid                  | GOR5A | 16 52 | solid hangs
62 | Leg                         | GOR5A | 20 52 | hangs
# Remains
25 | Impaled body            | POL1A | 16 16 | solid
26 | Impaled body, twitching | POL6A | 16 16 | solid
27 | Skull on a pole         | POL4A | 16 16 | solid
28 | Five skulls on a pole   | POL2A | 16 16 | solid
29 | Skulls with candles     | POL3A | 16 16 | solid
10 | Gibbed marine           | PLAYW | 20 16
12 | Gibbed marine, second   | PLAYW | 20 16
24 | Pool of flesh           | POL5A | 20 16
15 | Dead marine             | PLAYN | 20 16
18 | Dead zombieman          | POSSL | 20 16
19 | Dead shotgun guy        | SPOSL | 20 16
20 | Dead imp                | TROOM | 20 16
21 | Dead demon              | SARGN | 20 16
22 | Dead cacodemon          | HEADL | 20 16
23 | Dead lost soul          | SKULK | 20 16`;

/** What Doom II adds. */
export const DOOM2_THINGS = `
# Monsters
65 | Chaingunner    | CPOSA | 20 56 | monster=70
84 | SS guard       | SSWVA | 20 56 | monster=50
69 | Hell knight    | BOS2A | 24 64 | monster=500
68 | Arachnotron    | BSPIA | 64 64 | monster=500
71 | Pain elemental | PAINA | 31 56 | monster=400
66 | Revenant       | SKELA | 20 56 | monster=300
67 | Mancubus       | FATTA | 48 64 | monster=600
64 | Arch-vile      | VILEA | 20 56 | monster=700
72 | Commander Keen | KEENA | 16 72 | monster=100 hangs
# Final boss
88 | Boss brain        | BBRNA | 16 16 | exit solid
89 | Cube shooter      | BOSFA | 20 32 | marker
87 | Cube landing spot | FIREA | 20 32 | marker
# Weapons: weapon
82 | Super shotgun | SGN2A | 20 16 | shells=8
# Power-ups: powerup
83 | Megasphere | MEGAA | 20 16 | heals=200 protects=200
# Lights
85 | Tech lamp, tall  | TLMPA | 16 16 | solid
86 | Tech lamp, short | TLP2A | 16 16 | solid
70 | Burning barrel   | FCANA | 16 16 | solid
# Hanging bodies
73 | Gutted body           | HDB1A | 16 88 | solid hangs
74 | Gutted body, no brain | HDB2A | 16 88 | solid hangs
75 | Torso looking down    | HDB3A | 16 64 | solid hangs
76 | Torso with open skull | HDB4A | 16 64 | solid hangs
77 | Torso looking up      | HDB5A | 16 64 | solid hangs
78 | Torso, no brain       | HDB6A | 16 64 | solid hangs
# Remains
79 | Pool of blood and guts | POB1A | 20 16
80 | Pool of blood          | POB2A | 20 16
81 | Pool of brains         | BRS1A | 20 16`;

export const BOOM_THINGS = `
# Markers: marker
5001 | Point that pushes
5002 | Point that pulls`;

/** Editors leave this in a map, on no skill, to remember their 3D view. */
export const EDITOR_THINGS = `
# Markers: marker
32000 | Map editor's camera |  |  | faces`;

export const MBF_THINGS = `
# Monsters
888 | Helper dog | DOGSA | 12 28 | monster=500`;
