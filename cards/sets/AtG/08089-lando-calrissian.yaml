- name: a cheaper vehicle with Ambush
  p1: {play: [Lando Calrissian], hand: [V = yellow support vehicle cost 2 die 1RD 2MD 1F 1Sh 1R -, W = red support vehicle cost 0], resources: 1}
  steps:
    - p1: [use Lando Calrissian]
  expect: {V: ready, p1: {resources: 0, hand: [W]}, next: p1 extra}

- name: the Falcon may activate
  p1: {play: [Lando Calrissian], hand: [Millennium Falcon = yellow support vehicle cost 1 die 1RD 2MD 1F 1Sh 1R -]}
  steps:
    - p1: [use Lando Calrissian, yes]
  expect: {Millennium Falcon: exhausted}

- name: the Falcon may stay ready
  p1: {play: [Lando Calrissian], hand: [Millennium Falcon = yellow support vehicle cost 1 die 1RD 2MD 1F 1Sh 1R -]}
  steps:
    - p1: [use Lando Calrissian, no]
  expect: {Millennium Falcon: ready, next: p1 extra}

- name: the Falcon rolls before its craft arrives
  source: arh part 7, After abilities
  p1: {play: [Lando Calrissian], hand: [F = 08103], discard: [C = 08102], resources: 5}
  steps:
    - p1: [use Lando Calrissian, yes, yes, option 2, pick C]
  expect: {F: exhausted, C: mod on F, p1: {pool: 1}, next: p1 extra}

- name: only Yellow vehicles are offered, upgrades too
  p1: {play: [08089], hand: [A = yellow upgrade vehicle cost 1, B = yellow support vehicle cost 1, C = red support vehicle cost 1, D = yellow support cost 1]}
  steps:
    - p1: use Lando Calrissian
    - offers: [pick A, pick B]
    - p1: pick A
  expect: {next: p1 extra}

- name: another vehicle waits in the queue behind what the power action triggered
  source: the FAQ on Mace Windu and Knighthood
  p1: {play: [It = 08089], hand: [V = yellow support vehicle cost 1]}
  p2: {play: [B = character, Tail = 10010 (on It)]}
  steps:
    - p1: use It
    - expect: {V: not in play}
    - p2: "no"
  expect: {V: in play, next: p1 extra}
