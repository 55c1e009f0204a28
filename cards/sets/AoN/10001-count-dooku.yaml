- name: a blue card costs them a card
  p1: {play: [Count Dooku], hand: [S = blue support cost 1], resources: 1}
  p2: {hand: [Filler]}
  steps:
    - p1: [use Count Dooku]
  expect: {p2: {hand: 0}, p1: {hand: 0, resources: 0}}

- name: a red card does not
  p1: {play: [Count Dooku], hand: [S = red support cost 0]}
  p2: {hand: [Filler]}
  steps:
    - p1: [use Count Dooku]
  expect: {p2: {hand: 1}}

- name: an opponent with an empty hand is passed over for one with a card
  p1: {play: [Count Dooku], hand: [S = blue support cost 0]}
  p2: {}
  p3: {hand: [Filler]}
  steps:
    - p1: [use Count Dooku]
  expect: {p3: {hand: 0}, next: p2}

- name: a blue card that he cannot pay for costs them nothing
  p1: {play: [Dooku = 10001], hand: [Dear = blue event cost 1]}
  p2: {hand: [Filler]}
  steps:
    - p1: use Dooku
  expect: {p1: {hand: 1}, p2: {hand: 1}}
