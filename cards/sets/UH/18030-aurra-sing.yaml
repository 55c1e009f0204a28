- name: a die of yours buys one more on hers
  p1: {play: [Aurra = 18030], pool: [Aurra 1R, "-", 2R]}
  p2: {pool: [1F]}
  steps:
    - p1: use Aurra
    - offers: [pick Aurra 1R, pick -, pick 2R]
    - p1: pick -
  expect: {p1: {resources: 2, pool: [2R]}}

- name: her die is resolved from an opponent's pool too
  source: part 8, Resolving opponent's die
  p1: {play: [It = 18030], pool: [1Sh]}
  p2: {pool: [It 1R]}
  steps:
    - p1: use It
  expect: {p1: {resources: 2, pool: []}, p2: {pool: []}}

- name: one of her own dice can pay for the other, and the action repeats
  p1: {play: [Aurra = 18030 (elite)], pool: [Aurra 1R, Aurra -]}
  steps:
    - p1: [use Aurra, pick Aurra -]
  expect: {p1: {resources: 2, pool: 0}}
