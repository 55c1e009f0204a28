- name: a rich opponent makes it cheaper
  p1: {hand: [Strike Team], resources: 5}
  p2: {resources: 3}
  steps:
    - p1: [play Strike Team]
  expect: {p1: {resources: 1}, next: p1 extra}

- name: two resources do not
  p1: {hand: [Strike Team], resources: 5}
  p2: {resources: 2}
  steps:
    - p1: [play Strike Team]
  expect: {p1: {resources: 0}}

- name: two opponents' resources are not added up
  p1: {hand: [Strike Team], resources: 4}
  p2: {resources: 2}
  p3: {resources: 2}
  steps:
    - lacks: [play Strike Team]

- name: two rich opponents take only one off
  p1: {hand: [Strike Team], resources: 5}
  p2: {resources: 3}
  p3: {resources: 3}
  steps:
    - p1: play Strike Team
  expect: {p1: {resources: 1}, next: p1 extra}

- name: played from another player's deck, it looks at the opponents of whoever plays it
  p1: {hand: ["Steal = event cost 0; play: play top 1 of opponent.deck"], resources: 5}
  p2: {deck: [Strike Team], resources: 0}
  steps:
    - p1: play Steal
  expect: {Strike Team: in play, p1: {resources: 0}}

- name: played from a rich opponent's deck, it is cheaper
  p1: {hand: ["Steal = event cost 0; play: play top 1 of opponent.deck"], resources: 4}
  p2: {deck: [Strike Team], resources: 3}
  steps:
    - p1: play Steal
  expect: {Strike Team: in play, p1: {resources: 0}}
