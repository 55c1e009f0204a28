- name: he builds a droid or a location
  p1: {play: [Owen Lars], deck: [Bot = support droid cost 1, Farm = support location, Tank = support vehicle die 1MD 2RD 1Sh 1R 3ID -], resources: 1}
  steps:
    - p1: use Owen Lars
    - offers: [pick Bot, pick Farm, done]
    - p1: pick Bot
  expect: {Bot: in play, p1: {resources: 0}}

- name: his wife saves one
  p1: {play: [Owen Lars, Beru Lars = blue character], deck: [Bot = support droid cost 1]}
  steps:
    - p1: [use Owen Lars, pick Bot]
  expect: {Bot: in play}

- name: claiming shields
  p1: {play: [Owen Lars], battlefield: Field = battlefield}
  steps:
    - p1: [claim, "yes", pick Owen Lars]
  expect: {Owen Lars: shields 1}

- name: an opponent's claim and a mere take-over give no shield
  p1: {play: [Owen Lars, Rex = 18063], hand: [Tank = red support vehicle cost 0]}
  p2: {battlefield: Mos Eisley Spaceport}
  steps:
    - p1: [play Tank, yes]
    - p2: claim
  expect: {Owen Lars: shields 0, next: p1}

- name: a droid upgrade may replace another to be afforded
  p1: {play: [Owen Lars, Old = upgrade cost 2 (on Owen Lars)], deck: [Bot = upgrade droid cost 2, 3x Filler]}
  steps:
    - p1: [use Owen Lars, pick Bot]
  expect: {Bot: on Owen Lars, Old: in discard, p1: {deck: 3}}
