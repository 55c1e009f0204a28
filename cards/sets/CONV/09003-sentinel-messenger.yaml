- name: blue abilities go elsewhere
  p1: {play: [Sentinel Messenger, A = character, B = character], hand: [Power = blue ability upgrade cost 0]}
  steps:
    - p1: play Power
    - offers: [pick A, pick B]

- name: other blue upgrades are welcome
  p1: {play: [Sentinel Messenger], hand: [Saber = blue weapon upgrade cost 0]}
  steps:
    - p1: play Saber
  expect: {Saber: on Sentinel Messenger}

- name: the top card may be played at its cost
  p1: {play: [Sentinel Messenger], deck: [Tank = support cost 2], resources: 2}
  steps:
    - p1: [activate Sentinel Messenger, yes]
  expect: {p1: {resources: 0, play: [Sentinel Messenger, Tank]}}

- name: a blue ability on top cannot be played on it, and stays
  p1: {play: [Sentinel Messenger], deck: [U = blue upgrade ability cost 0, Dodge]}
  luck: [Sentinel Messenger 1R]
  steps:
    - p1: activate Sentinel Messenger
  expect: {next: p2, p1: {deck: 2, sees: [U]}}
