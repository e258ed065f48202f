/**
 * Where a binary map keeps the settings that UDMF has as arguments, as the game converts them.
 *
 * Rows are `binary numbers | UDMF number, or = | arguments | when something is lost even so`.
 * An argument is a sum of products, as in `16 + 4 noclimb`. A flag counts as 1 or 0, `!` turns that
 * round, `n` is the number's place in its row from 0, and `shared/formats/convert/srb2/readings.ts`
 * has the other words. `field:` names a field other than the next argument, and `$` starts a text.
 */

/** Words that stand for a formula. */
export const RECIPE_TERMS: Readonly<Record<string, string | undefined>> = {
  opacity: 'alpha + 128 !alpha',
  /** An opacity of 256 is the old way to ask for holes in flats. */
  holes: 'effect6 + isFullAlpha !effect6',
  passes: '8 skewtd + 4 noskew',
  each: '2 + bouncy',
  compare: 'noclimb + 2 blockmonsters !noclimb',
  retag: 'blockmonsters !noclimb + 2 !blockmonsters !noclimb',
  turns: 'noclimb + 2 midsolid !noclimb',
  crush: 'across midsolid + 0.5 length !midsolid',
  uncrush: 'across midsolid + 0.125 length !midsolid',
  force: 'x effect6 + length !effect6',
  slides: 'midsolid + 2 !noclimb',
  usesBack: 'noclimb hasBack',
  translucency: 'x + floor !x',
  physics: 'netonly + 2 nonet',
  pushed: 'objectspecial + 2 ambush',
  breaking: 'extra angleBit14 angleLow14',
  respawn: '2 objectspecial + ambush !objectspecial',
  event: '-100 extrainfo',
};

const SET_UP = `
2         | =   | floor; noclimb + 2 blockmonsters; ceiling
3         | =   | x; y; midsolid
4         | =   | x; midsolid + 2 wrapmidtex; $upper
7         | =   | tag; netonly + 2 !netonly !nonet; netonly: 0; nonet: 0 | effect6 + netonly nonet
10        | =   | tag; noclimb
11        | =   | x !noclimb; y; skewtd
14        | =   | x; y; skewtd; $front
16        | =   | x
40 41 399 440 458 462 | = |
20        | =   | tag; special; x dontpegtop + 0.01 floor !dontpegtop; skewtd + 2 noskew + 4 midpeg + 8 !midsolid + 16 noclimb + 32 crushes + 64 effect6; 32000 + tag
30        | =   | tag; reach; x
31        | =   | tag; length
32        | =   | tag; x + 128 !x; y + 90 !y; turns
52        | =   | reach; noclimb
53        | 53  | tag; 2; reach; reach; y; x
54 55     | 53  | tag; n; reach; reach; y; x
56        | 56  | tag; 2; across; up; y; x
57 58     | 56  | tag; n; across; up; y; x
59 60     | 60  | tag; 8 !n + reach n; y; x; noclimb
61 62     | 61  | tag; n; crush; uncrush
63        | =   | tag
64        | =   | tag !blockmonsters; tag blockmonsters + sectorTag !blockmonsters; dx; dy; floor; noclimb
66-68     | 66  | tag; n; reach + -2 reach noclimb
76        | =   | tag; reach`;

export const FOF_RECIPES = `
100 101   | 100 | tag; 255; 0; 16 n + 32 effect6; passes
102       | 100 | tag; opacity; blend; 4 noclimb + 16 + 32 holes; passes
103       | 100 | tag; 255; 0; 17 + 32 effect6; passes
104       | 100 | tag; 255; 0; 2 + 16 !noclimb + 32 effect6; passes
105       | 100 | tag; 255; 0; 19 + 32 effect6; passes
120 122   | 120 | tag; 255; 0; n + 2 noclimb + 4 midsolid + 8 !wrapmidtex + 32 effect6
121 123   | 120 | tag; opacity; blend; n + 2 noclimb + 4 midsolid + 8 !wrapmidtex + 32 holes
124 125   | 120 | tag; opacity; blend; n + 2 noclimb + 4 midsolid + 8 !wrapmidtex + 16 + 32 holes
143 140   | 100 | tag; 255; 0; 16 noclimb + 32 effect6; 1 + n + passes
144 141   | 100 | tag; opacity; blend; 20 noclimb + 32 holes; 1 + n + passes
145 142   | 100 | tag; opacity; blend; 2 + 20 noclimb + 32 holes; 1 + n + passes
146       | 100 | tag; 255; 0; 1 + 32 effect6; 3 + passes
150       | 150 | tag; 16; 2 noclimb
151 152   | 150 | tag; reach; n + 2 noclimb
153       | 150 | tag; reach; 4 + 2 noclimb
160 202 223 | = | tag
170 171   | 170 | tag; 255; 0; passes; 2 n + 16 effect6
172 173   | 170 | tag; 255; 0; 2 + passes; noclimb + 2 n + 16 effect6
174 175   | 170 | tag; opacity; blend; 2 + passes; noclimb + 2 n + 16 holes
176 177   | 170 | tag; 255; 0; passes; 2 n + 12 + 16 effect6
178 179   | 170 | tag; 255; 0; passes; 2 n + 8 + 16 effect6
180       | 170 | tag; 255; 0; passes; 4 + 16 effect6
190 191   | 190 | tag; 255; 0; 16 n + 32 effect6; passes; reach; blockmonsters + 2 noclimb
192       | 190 | tag; opacity; blend; 16 + 32 holes; passes; reach; blockmonsters + 2 noclimb
193       | 190 | tag; 255; 0; 19 + 32 effect6; passes; reach; blockmonsters + 2 noclimb
194       | 190 | tag; 255; 0; 4 + 16 noclimb + 32 effect6; 2 + passes; reach; blockmonsters + 2 noclimb
195       | 190 | tag; opacity; blend; 4 + 16 noclimb + 32 holes; 2 + passes; reach; blockmonsters + 2 noclimb
200 201   | 200 | tag; n
220       | 220 | tag; 255; 0; 32 effect6
221       | 220 | tag; opacity; blend; 4 + 16 !noclimb + 32 holes
222       | 220 | tag; 255; 0; 1 + 16 !noclimb + 32 effect6
250       | =   | tag; noclimb + 2 skewtd
251       | =   | tag; dy wrapmidtex + 80 !wrapmidtex; dx wrapmidtex + 16 !wrapmidtex | midsolid
252       | 254 | tag; 255; 0; 0; midsolid + 2 wrapmidtex + 4 noclimb + 8 effect6; reach wrapmidtex
254       | 254 | tag; 255; 0; 2 + noclimb; midsolid + 2 wrapmidtex + 8 effect6; reach wrapmidtex
255       | 254 | tag; 255; 0; 1; midsolid + 2 wrapmidtex + 8 effect6; reach wrapmidtex
253 256   | 254 | tag; opacity; blend; n; midsolid + 2 wrapmidtex + 8 holes; reach wrapmidtex
257       | =   | tag; !wrapmidtex; dx; dy
258       | =   | tag; opacity; blend; skewtd + 2 holes
259       | =   | tag; opacity isCustomTranslucent + 255 !isCustomTranslucent; blend isCustomTranslucent; customFlags + 0x40000000 holes | isCustomSandOrBreakable`;

const TRIGGERS = `
300 302   | 300 | n
301       | 300 | each
303 304   | 303 | n; reach; compare; midsolid
305 307   | 305 | n; 0.1 reach
306       | 305 | each; 0.1 reach
308       | =   | 1; 4096; 1
309 311   | 309 | 0; n
310 312   | 309 | each; n
313       | =   | tag
314 315   | 314 | n; reach; 2 noclimb + midsolid !noclimb
317 318   | 317 | n; x
319 320   | 319 | n; x
321 322   | 321 | n + n bouncy; x; noclimb; y noclimb
331 333   | 331 | n; noclimb; $front
332       | 331 | each; noclimb; $front
334 336   | 334 | n; noclimb; $front
335       | 334 | each; noclimb; $front
337 339   | 337 | n; 127
338       | 337 | each; 127
340 342   | 340 | n; x; compare
341       | 340 | each; x; compare
343 345   | 343 | n; 2 blockmonsters + noclimb !blockmonsters
344       | 343 | each; 2 blockmonsters + noclimb !blockmonsters`;

const ACTIONS = `
400 401   | 400 | tag; n; !noclimb
402 411 421 450 456 | = | tag
403 404   | 403 | tag; n; reach; x blockmonsters; noclimb
405 407   | 405 | tag; n; y; x; noclimb
408       | =   | tag; noclimb + 2 !noclimb !midsolid | noclimb midsolid
409       | =   | tag; x; retag
410       | =   | x; retag
412       | =   | tag; blockmonsters + 2 noclimb + 4 midsolid + 8 midpeg; x; y; ceiling
413       | =   | noclimb + 2 skewtd + 4 noskew + 8 blockmonsters + 16 bouncy + 32 midsolid; middleNumber; x; y; backX; backY + -1 !hasBack; lowerNumber; $music
414       | =   | 3 hasTag wrapmidtex + 2 hasTag !wrapmidtex + 2 !tag noclimb + 2 !tag !noclimb midsolid + !tag !noclimb !midsolid blockmonsters; 2 hasTag !wrapmidtex + !tag noclimb; tag; $upper
416 417   | =   | tag; reach; light; !usesBack; backLight usesBack
418 419   | 418 | tag; across; up; light; !usesBack + 2 n; backLight usesBack
420       | =   | tag; x dontpegbottom + light !dontpegbottom; y dontpegbottom + backY !y dontpegbottom + reach !dontpegbottom; 2 wrapmidtex + 4 midsolid
422       | =   | tag; reach | noclimb x
423 424 437 449 | = | x; noclimb
425 443 463 | = | $front
426 432 466 | = | noclimb
427 441   | =   | x
428       | =   | tag; reach; y; x; noclimb
429 431   | 429 | tag; 1 + n; crush; uncrush
430       | 429 | tag; 0; across; across
433       | =   | noclimb; skewtd; blockmonsters
434       | =   | $front; $amount
435       | =   | tag; length
436 451 460 | = | x; y
438       | =   | reach
439       | =   | tag; 2; noclimb; effect6
442       | =   | tag; !hasBack; $front; $back
444       | =   | reach; x; y
445       | =   | x; y; noclimb
446       | =   | x; y; noclimb + 2 blockmonsters
447 455   | =   | tag | 1
448       | =   | x; y; blockmonsters midsolid + 2 blockmonsters !midsolid; noclimb | midsolid !blockmonsters
452       | =   | x; y; backX + reach !hasBack; midpeg + 2 noclimb
453       | =   | x; y; backX + dx !hasBack; backY + up !hasBack; midpeg + 2 wrapmidtex + 4 midsolid + 8 bouncy + 16 skewtd + 32 noclimb + 64 blockmonsters + 384 noskew + 512 transfer
454       | =   | x; y; blockmonsters
457       | =   | tag; x; y; backX; noskew
459       | =   | x; y; blockmonsters + 2 skewtd + 4 transfer + 8 noskew + 16 midpeg; backX + tag !hasBack; $front
461       | =   | x; y; floor; bearing skewtd; usesBack; backX usesBack; backY usesBack; ceiling usesBack; $front
464       | =   | tag; noclimb | 1
467       | =   | tag; x; 0; midpeg
480 481   | =   | tag; x; y; backX
482 483   | 482 | tag; x; y; n
484 485   | 484 | tag; x; -1 y + -360 !y; turns + 4 isFullTurn + 8 n
486 487   | 484 | tag; x; y + 360 !y; turns + 4 isFullTurn + 8 n
488       | =   | tag; x; y; midpeg + 2 noskew !midpeg; skewtd + 2 midsolid
490 489   | 489 | tag; 1 + n; !noclimb + n !noclimb
491       | =   | tag; translucency dontpegbottom + 0.01 translucency !dontpegbottom; midpeg
492       | =   | tag; translucency dontpegbottom + 0.01 translucency !dontpegbottom; y + backY !y; midpeg + 2 wrapmidtex + 4 midsolid + 8 bouncy + 16 skewtd`;

const SCROLLERS_AND_LIGHTS = `
500 501   | 500 | 0; -1 + 2 n
502-504   | 502 | tag; midpeg; 32 x noskew + dx !noskew; 32 y noskew + dy !noskew; n
505 507   | 500 | n; x; y
506 508   | 500 | n; backX; backY
510-512   | 510 | tag; 0; 1; force; n
513-515   | 510 | tag; 1; 1; force; n
516-518   | 510 | tag; 2; 1; force; n
520-522   | 510 | tag; 0; 2; force; n + 4 !noclimb
523-525   | 510 | tag; 1; 2; force; n + 4 !noclimb
526-528   | 510 | tag; 2; 2; force; n + 4 !noclimb
530-532   | 510 | tag; 0; 0; force; n + 4 !noclimb
533-535   | 510 | tag; 1; 0; force; n + 4 !noclimb
536-538   | 510 | tag; 2; 0; force; n + 4 !noclimb
541 544   | 541 | tag; force; 0; n; slides
542 545   | 541 | tag; 0; force; n; slides
543 546   | 541 | tag; 0; -1 force; n; slides
600 601   | 600 | tag; n
602 603   | =   | tag; reach; light; !usesBack; backLight usesBack
604 605   | 604 | tag; across; up; light; !usesBack + 2 n; backLight usesBack`;

const SLOPES = `
700 710   | 700 | 1 + n; 0; physics + 4 transfer
701 711   | 700 | 0; 1 + n; physics + 4 transfer
702 712   | 700 | 1 + n; 1 + n; physics + 4 transfer
703 713   | 700 | 1 + n; 2 + -1 n; physics + 4 transfer
704 705   | 704 | n; tag; x effect6 + tag !effect6; y effect6 + tag !effect6; physics
714 715   | 704 | 2 + n; tag; backX effect6 + tag !effect6; backY effect6 + tag !effect6; physics
720 722   | 720 | tag; tag n
721       | 720 | 0; tag
723 725   | 720 | 0; 0; tag; tag n
724       | 720 | 0; 0; 0; tag
730 733   | 720 | 0; 0; 0; 0; 1 + n
731 734   | 720 | 0; 0; 0; 0; 4 + 4 n
732 735   | 720 | 0; 0; 0; 0; 5 + 5 n
799       | =   | noclimb`;

export const LINE_RECIPES =
  SET_UP + FOF_RECIPES + TRIGGERS + ACTIONS + SCROLLERS_AND_LIGHTS + SLOPES;

const BOSS = 'extrainfo; objectspecial; event + -4; event + -3; event + -2';

export const THING_RECIPES = `
1-35 103-106 117 126 128 132 136 138 500 541 544 545 1200 1201 1221 1229 1305 1602 | = | ambush
102 111 756 1002 1805 2000 | = | angle
110       | =   | 32000
119       | =   | extra !objectspecial + 2 objectspecial !extra; ambush
127 799 1714 | = | extrainfo
135       | =   | extrainfo + 1
200 202   | =   | ${BOSS}
201       | =   | ${BOSS}; !ambush
203       | =   | ${BOSS}; event + -5
204       | =   | ${BOSS}; arg4: event + -5; arg5: extra + 2 ambush
206       | =   | ${BOSS}; event + 4200
208       | =   | ${BOSS}; extra
209       | =   | ${BOSS}; event + -6; extra + 2 ambush
207 1101 1119 1120 2006-2008 2104 | = | extra
290       | =   | id: extrainfo
291 760   | =   | id: angle
292       | =   | angle; extra + 2 flip + 4 objectspecial; id: extrainfo
294       | =   | ambush; id: extrainfo
300-309 312 320 321 330-335 520 521 558-560 1706 1800 | = | !ambush
322       | =   | 0; !ambush; id: angle
400-408 411 416 420-422 | = | breaking; respawn
409       | =   | breaking; respawn; !ambush !objectspecial
410 413-415 418 419 431-438 440 443 450-452 | = | breaking
502       | =   | extrainfo + laps + 14 laps hasParameter; objectspecial
522       | =   | 70 objectspecial + laps objectspecial; 70 share objectspecial + laps share objectspecial; extra objectspecial + 2 ambush
523       | =   | 70 objectspecial + angle objectspecial; 70 share objectspecial + angle share objectspecial; extra objectspecial + 2 ambush
540       | =   | angle; objectspecial + 2 ambush
543       | =   | ambush | angle
555-557   | =   | objectspecial + 2 ambush
${[1, 2, 3, 4, 5, 6, 7, 8].map((n) => `${699 + n} | 700 | 35; $SFX_AMWTR${n}`).join('\n')}
708       | 700 | 512; $SFX_AMBINT
709       | 700 | 220; $SFX_AMBIN2
710       | 700 | 24; $SFX_AMBMAC
750       | =   | extrainfo; id: angle; height: options hasParameter + height !extrainfo
753       | =   | angleHigh; angleLow
754 755   | 754 | angle | 1
757 1703  | =   | | 1
761 762   | 761 | id: angle
780       | =   | objectspecial; id: extrainfo
1000 1009 1111-1113 1124 1216 1506 1852 1853 1876 | = | pushed
1007 1008 1011 | = | objectspecial
1102      | =   | pushed; extra
1104-1107 1109 1110 | = | dx; extrainfo; backY; dy; x; backFloor; backX; -1 y; ambush + 2 objectspecial + 4 noclimb + 8 skewtd + 16 noskew + 32 midpeg + 64 midsolid + 128 wrapmidtex; angle: ceiling; pitch: floor; roll: backCeiling; $front; $back
1121      | =   | objectspecial + 2 extra
1127      | =   | 2 ambush + objectspecial !ambush
1202      | =   | reach; x; noclimb; angle: bearing + 180; $rock
1300 1301 | =   | 17.5 jetOn; 17.5 jetOff; 80 + -5 extrainfo; ambush
1304      | =   | angle; ambush
1500-1503 | =   | pushed; 7 laps + 1 + -1 !laps
1700      | =   | extrainfo; options; angleLow14; angleBit14
1701 1702 | =   | extrainfo; options
1704      | =   | pitch: bumperPitch; flip: 0
1705      | 1713 | 96; angle: 1.40625 angleHigh; pitch: 1.40625 angleLow; height: options; flip: 0 | extrainfo
1713      | =   | 32 + 16 extra + 32 flip + 64 objectspecial + 128 ambush; angle: 1.40625 angleHigh; pitch: 1.40625 angleLow; flip: 0 | extrainfo
1707-1709 1711 1712 | = | objectspecial + 2 ambush
1710      | =   | extrainfo; angle
1806      | =   | 650
1807      | =   | 649
2200-2217 | =   | angle; extra + 2 objectspecial + 4 ambush; extrainfo`;

/** The special of the line whose tag is a thing's angle, and which holds that thing's settings. */
export const SETTINGS_LINES: Readonly<Record<number, number | undefined>> = {
  1104: 9,
  1105: 9,
  1106: 9,
  1107: 9,
  1109: 9,
  1110: 9,
  1202: 12,
};

/** A binary line tags the sector in which one of these things stands, and a UDMF line the thing. */
export const AIMED_THINGS: Readonly<Record<number, number | undefined>> = {
  412: 751,
  422: 752,
  457: 758,
};
