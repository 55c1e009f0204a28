- name: she rerolls a character die
  p1: {play: [Rey]}
  p2: {pool: [hero character 3RD, upgrade 2RD]}
  luck: [1Sh]
  steps:
    - p1: [use Rey, option 1]
  expect: {p2: {pool: [1Sh, 2RD]}}

- name: or turns a villain's to no value
  p1: {play: [Rey]}
  p2: {play: [B = villain character die 1RD 2RD 1R 1Sh Sp -], pool: [B 2RD, hero character 3RD, villain upgrade 2MD]}
  steps:
    - p1: [use Rey, option 2]
    - offers: [side Sp, side -]
    - p1: side Sp
  expect: {p2: {pool: [B Sp, 3RD, 2MD]}}

- name: the special gives two shields
  p1: {play: [Rey], pool: [Rey Sp]}
  steps:
    - p1: [resolve Rey Sp, pick Rey]
  expect: {Rey: shields 2, p1: {pool: []}}

- name: reaching three rerolls it
  p1: {play: [Rey (shields 1)], pool: [Rey Sp]}
  luck: [2MD]
  steps:
    - p1: [resolve Rey Sp, pick Rey]
  expect: {Rey: shields 3, p1: {pool: [Rey 2MD]}}

- name: her power action cannot turn the die of a hero or of an upgrade
  p1: {play: [Rey = 11057], pool: [Rey 1MD]}
  p2: {pool: [villain upgrade 2RD]}
  steps:
    - p1: [use Rey, option 2]
  expect: {p1: {pool: [Rey 1MD]}, p2: {pool: [2RD]}, next: p2}

- name: a die that cannot be rerolled is removed
  p1: {play: [Rey = 11057 (shields 1), 21010], pool: [Rey Sp]}
  steps:
    - p1: [resolve Rey Sp, pick Rey]
  expect: {Rey: shields 3, p1: {pool: []}}
