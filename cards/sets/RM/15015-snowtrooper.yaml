- name: a battlefield on Hoth adds one health, whoever holds it
  p1: {play: [Trooper = 15015]}
  p2: {battlefield: "01166"}
  steps:
    - p1: activate Trooper
  expect: {Trooper: health 9}

- name: another does not
  p1: {play: [Trooper = 15015], battlefield: Field = battlefield}
  steps:
    - p1: activate Trooper
  expect: {Trooper: health 8}

- name: leaving Hoth defeats one who needed the extra health
  p1: {play: [Trooper = 15015 (damage 8), A = character], battlefield: "01166", aside: [Field = battlefield], hand: ["Go = event cost 0; play: switch the battlefield with one of you.aside battlefield"]}
  steps:
    - p1: play Go
  expect: {Trooper: defeated}
