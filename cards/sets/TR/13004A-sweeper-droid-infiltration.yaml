- name: an elite plot brings a second copy
  setup: true
  p1: {play: [Ace = red character die 1RD 1RD 1RD 1RD 1RD 1RD, Plot = 13004A (elite)]}
  steps:
    - p1: done
    - p2: done
    - p1: pick p1
  expect: {p1: {play: 3}}

- name: a plain one does not
  setup: true
  p1: {play: [Ace = red character die 1RD 1RD 1RD 1RD 1RD 1RD, Plot = 13004A]}
  steps:
    - p1: done
    - p2: done
    - p1: pick p1
  expect: {p1: {play: 2}}

- name: an event is paid for, a die is rerolled and the plot flips
  p1: {play: [Plot = 13004A], hand: [Trick = event cost 1, Hut = support cost 0], resources: 1}
  p2: {pool: [3MD]}
  luck: [1R]
  steps:
    - p1: use Plot
  expect: {Plot: titled Demolition Droid, Trick: in discard, p1: {resources: 0}}

- name: with no die to reroll it stays
  p1: {play: [Plot = 13004A], hand: [Trick = event cost 0]}
  steps:
    - p1: use Plot
  expect: {Plot: not bomb, Trick: in discard}

- name: the later printing flips too
  p1: {play: [A = character, It = 20304], hand: ["Gift = event; play: gain 1 resource"], pool: [1MD]}
  steps:
    - p1: use It
  expect:
    It: bomb
