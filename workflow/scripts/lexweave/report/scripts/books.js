// The books' English names, in the order of their numbers.

export const BOOK_NAMES = `Genesis,Exodus,Leviticus,Numbers,Deuteronomy,Joshua,Judges,Ruth,1 Samuel,
2 Samuel,1 Kings,2 Kings,1 Chronicles,2 Chronicles,Ezra,Nehemiah,Esther,Job,Psalms,Proverbs,
Ecclesiastes,Song of Songs,Isaiah,Jeremiah,Lamentations,Ezekiel,Daniel,Hosea,Joel,Amos,Obadiah,
Jonah,Micah,Nahum,Habakkuk,Zephaniah,Haggai,Zechariah,Malachi,Matthew,Mark,Luke,John,Acts,Romans,
1 Corinthians,2 Corinthians,Galatians,Ephesians,Philippians,Colossians,1 Thessalonians,
2 Thessalonians,1 Timothy,2 Timothy,Titus,Philemon,Hebrews,James,1 Peter,2 Peter,1 John,2 John,
3 John,Jude,Revelation`.split(/,\s*/);

/** Names that are neither a USFM code nor the start of a name above, with their codes.
 * @type {Map<string, string>} */
export const OTHER_NAMES = new Map(
  `gn:GEN lv:LEV nm:NUM dt:DEU jgs:JDG rt:RUT 1sm:1SA 2sm:2SA 1kgs:1KI 2kgs:2KI jb:JOB pss:PSA
prv:PRO qoh:ECC qoheleth:ECC songofsolomon:SNG canticles:SNG sos:SNG dn:DAN jl:JOL jnh:JON mt:MAT
mk:MRK lk:LUK jn:JHN rm:ROM phlm:PHM 1tm:1TI 2tm:2TI 1pt:1PE 2pt:2PE rv:REV revelations:REV
apocalypse:REV`
    .split(/\s+/)
    .map((entry) => /** @type {[string, string]} */ (entry.split(":"))),
);
