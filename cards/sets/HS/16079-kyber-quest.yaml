- name: an elite seeker gets a free blue upgrade
  p1: {play: [A = unique blue character die 1MD 2RD 3ID 1Sh 1R - (elite), B = blue character], hand: [Kyber Quest, Gem = blue upgrade cost 3, Big = blue upgrade cost 4, Gun = red upgrade cost 1]}
  steps:
    - p1: play Kyber Quest
  expect: {A: exhausted, Gem: on A}

- name: the upgrade goes on the character exhausted, and an exhausted one cannot pay
  p1: {play: [A = blue character points 8/10 die 1R 1R 1R 1R 1R 1R (elite), B = blue character points 8/10 die 1R 1R 1R 1R 1R 1R (elite exhausted)], hand: [Kyber Quest, Saber = blue upgrade cost 3, Big = blue upgrade cost 4, Part = blue upgrade mod cost 1; modify vehicle support]}
  steps:
    - p1: play Kyber Quest
  expect: {A: exhausted, Saber: on A}
