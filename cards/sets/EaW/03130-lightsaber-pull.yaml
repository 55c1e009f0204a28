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
