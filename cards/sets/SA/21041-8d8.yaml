- name: it brings back a droid or equipment
  p1: {play: [Major = red character, 8D8], discard: [Bot = support droid cost 1, Belt = upgrade equipment, Tank = support vehicle die 1MD 2RD 1Sh 1R 3ID -]}
  steps:
    - p1: use 8D8
    - offers: [pick Bot, pick Belt]
    - p1: pick Bot
  expect: {Bot: in play, p1: {aside: [8D8]}}
