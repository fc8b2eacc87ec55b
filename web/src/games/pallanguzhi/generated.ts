// Generated from the Rust source by `cargo xtask generate`. Do not edit.

/** Each preset's options and their values, the default first. "" can only be left out. */
export const PRESETS: Record<string, Record<string, [string, ...string[]]>> = {
  "standard": {
    "shells": ["6","5","7"],
    "capture": ["any-row","own-row"],
  },
  "traditional": {
    "shells": ["6","5","7","4","12"],
    "pasu": ["owner","sower","none"],
    "opposite": ["no","yes"],
    "rounds": ["99","1","2","3","4","5","6","7","8","9","10","11","12","13","14","15","16","17","18","19","20","21","22","23","24","25","26","27","28","29","30","31","32","33","34","35","36","37","38","39","40","41","42","43","44","45","46","47","48","49","50","51","52","53","54","55","56","57","58","59","60","61","62","63","64","65","66","67","68","69","70","71","72","73","74","75","76","77","78","79","80","81","82","83","84","85","86","87","88","89","90","91","92","93","94","95","96","97","98"],
    "then": ["stop","sow-on","move-again"],
    "empty-row": ["ends","passes"],
    "kasi": ["no","yes"],
    "clockwise": ["no","yes"],
  },
};

/** The rule set of each named way of playing. */
export const WAYS = {
  "one-round": "standard",
  "in-rounds": "traditional",
  "sowing-on": "traditional pasu=sower then=sow-on",
  "kasi-pandi": "traditional shells=12 kasi=yes clockwise=yes",
  "vamana-guntalu": "traditional pasu=none opposite=yes empty-row=passes kasi=yes",
  "ali-guli-mane": "traditional shells=5 pasu=none opposite=yes then=move-again empty-row=passes",
  "family-ali-guli-mane": "traditional shells=5 pasu=none",
};
