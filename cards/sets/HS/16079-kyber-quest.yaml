- name: an elite seeker gets a free blue upgrade
  p1: {play: [A = unique blue character die 1MD 2RD 3ID 1Sh 1R - (elite), B = blue character], hand: [Kyber Quest, Gem = blue upgrade cost 3, Big = blue upgrade cost 4, Gun = red upgrade cost 1]}
  steps:
    - p1: play Kyber Quest
  expect: {A: exhausted, Gem: on A}
