- name: two resources ready the host
  p1: {play: [V = support vehicle (exhausted), R2 Astromech (on V)], resources: 2}
  steps:
    - p1: [use R2 Astromech]
  expect: {V: ready, R2 Astromech: exhausted, p1: {resources: 0}}

- name: it goes on a vehicle support
  p1: {play: [V = support vehicle, S = support], hand: [R2 Astromech]}
  steps:
    - p1: [play R2 Astromech]
  expect: {R2 Astromech: on V}

- name: it cannot be used with one resource
  p1: {play: [Ship = support vehicle die 1RD 2MD 1F 1Sh 1R - (exhausted), It = 08088 (on Ship)], resources: 1}
  steps:
    - lacks: [use It]
