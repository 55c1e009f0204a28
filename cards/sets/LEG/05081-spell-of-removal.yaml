- name: an odd cost removes a die
  p1: {play: [A = blue character], hand: [Spell of Removal], resources: 1}
  p2: {deck: [B = event cost 3], pool: [2MD]}
  steps:
    - p1: [play Spell of Removal, pick p2]
  expect:
    B: in discard
    p2: {pool: []}

- name: an even cost does not
  p1: {play: [A = blue character], hand: [Spell of Removal], resources: 1}
  p2: {deck: [B = event cost 2], pool: [2MD]}
  steps:
    - p1: [play Spell of Removal, pick p2]
  expect:
    B: in discard
    p2: {pool: [2MD]}

- name: nothing without a blue character
  p1: {hand: [Spell of Removal], resources: 1}
  steps:
    - p1: play Spell of Removal
  expect:
    p2: {deck: 10}
    next: p2

- name: an empty deck cannot be chosen
  p1: {play: [A = blue character], hand: [It = 05081], deck: [Gem = event cost 2], resources: 1}
  p2: {deck: []}
  steps:
    - p1: play It
  expect: {Gem: in discard, next: p2}

- name: a cost of zero is even, from your own deck too
  source: FAQ
  p1: {play: [A = blue character], hand: [It = 05081], deck: [Gem = event cost 0], resources: 1}
  p2: {pool: [2RD]}
  steps:
    - p1: [play It, pick p1]
  expect: {Gem: in discard, p2: {pool: 1}}
