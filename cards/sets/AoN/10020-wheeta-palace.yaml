- name: claiming adds one
  p1: {battlefield: Wheeta Palace}
  steps:
    - p1: [claim, ability Wheeta Palace]
  expect: {Wheeta Palace: resources 1}

- name: so may the power action
  p1: {battlefield: Wheeta Palace}
  steps:
    - p1: [use Wheeta Palace, option 1]
  expect: {Wheeta Palace: resources 1}

- name: or it takes them all
  p1: {battlefield: Wheeta Palace (resources 2)}
  steps:
    - p1: [use Wheeta Palace, option 2]
  expect: {Wheeta Palace: resources 0, p1: {resources: 2}}

- name: a set-aside battlefield takes the resource that its claim places on it (also 09177)
  source: FAQ, Ascension Gun with Main Plaza
  p1: {play: [Gun = 02059 (on Pawn1)], aside: [Wheeta Palace], pool: [Gun Sp]}
  steps:
    - p1: [resolve Gun Sp, ability Wheeta Palace]
  expect: {Wheeta Palace: resources 1}

- name: the resources stay on it when an opponent claims it
  turn: p2
  p1: {battlefield: Wheeta Palace (resources 2)}
  steps:
    - p2: [claim, ability Wheeta Palace]
  expect: {Wheeta Palace: resources 3, battlefield: p2}
