- name: the host's die turns
  p1: {play: [V = support vehicle die 1RD 2MD 1F 1Sh 1R -, Targeting Astromech (on V)], pool: [V 1R, 2R]}
  steps:
    - p1: [use Targeting Astromech, side 2MD]
  expect: {p1: {pool: [V 2MD, 2R]}, Targeting Astromech: exhausted}

- name: it goes on a vehicle support
  p1: {play: [V = support vehicle, S = support], hand: [Targeting Astromech], resources: 1}
  steps:
    - p1: [play Targeting Astromech]
  expect: {Targeting Astromech: on V}

- name: another mod's die cannot be turned
  p1: {play: [Pawn1 = character, Tank = support vehicle die 1RD 2RD 3RD 1Sh 1R -, Targeting Astromech (on Tank), Gun = upgrade mod die 1RD 2RD 3RD 1Sh 1R - (on Tank)], pool: [Gun 1RD]}
  steps:
    - p1: use Targeting Astromech
  expect: {Targeting Astromech: exhausted, p1: {pool: [Gun 1RD]}, next: p2}
