- name: a twin can be bought but not a third
  p1: {play: [A = character die 1RD 2RD 3RD 1Sh 1R - (elite), B = character], hand: [It = 12019], resources: 6}
  steps:
    - p1: [play It, "yes", done]
  expect: {p1: {play: 4, resources: 2}, next: p2}

- name: it needs an elite host
  p1: {hand: [It = 12019], resources: 2}
  steps:
    - lacks: [play It]

- name: played from an opponent's hand, it brings no copy
  p1: {play: [A = character points 9/12 die 1MD 2MD 3MD 1Sh 1R - (elite)], hand: ["Steal = event cost 0; play: play one of opponent.hand weapon for free"], resources: 2}
  p2: {hand: [It = 12019]}
  steps:
    - p1: play Steal
  expect: {It: on A, p1: {resources: 2}, next: p2}

- name: played from the discard pile, it brings no copy
  p1: {play: [A = character die 1RD 2RD 3RD 1Sh 1R - (elite)], hand: ["Dig = event cost 0; play: play one of you.discard weapon"], discard: [It = 12019], resources: 4}
  steps:
    - p1: play Dig
  expect: {It: on A, p1: {resources: 2}, next: p2}

- name: the copy can replace the first
  p1: {play: [A = character die 1RD 2RD 3RD 1Sh 1R - (elite)], hand: [It = 12019], resources: 2}
  steps:
    - p1: [play It, "yes"]
  expect: {It: in discard, p1: {play: 2, resources: 0}, next: p2}
