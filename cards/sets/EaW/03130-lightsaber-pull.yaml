- name: it fetches and shows a blue weapon
  p1: {play: [P = blue character], hand: [Lightsaber Pull], deck: [A = blue upgrade weapon, B = red upgrade weapon, C = blue upgrade]}
  steps:
    - p1: play Lightsaber Pull
    - offers: [pick A, done]
    - p1: pick A
  expect:
    p1: {hand: [A], deck: 2}
    p2: {sees: [A]}

- name: it needs a blue character
  p1: {hand: [Lightsaber Pull], deck: [A = blue upgrade weapon]}
  steps:
    - p1: play Lightsaber Pull
  expect:
    p1: {hand: []}
    next: p2

- name: the deck is shuffled even if it was not searched
  p1: {hand: [Vision = 03129, It = 03130], deck: [Dodge, Take Cover, 5x Filler]}
  steps:
    - p1: [play Vision, pick p1]
    - expect: {p1: {sees: 5}}
    - p1: play It
  expect: {p1: {sees: 0}}

- name: the reprint finds only a blue weapon
  p1: {play: [A = blue character], hand: [It = 17053], deck: [R = red upgrade weapon, B = blue upgrade, W = blue upgrade weapon]}
  steps:
    - p1: play It
    - offers: [pick W, done]
    - p1: pick W
  expect: {p1: {hand: [W]}, p2: {sees: [W]}}
