- name: a Fett of yours can pilot it, and a bounty hunter at the controls deals one
  script: |
    card X1 "Boba Fett"
      character bounty-hunter
      health 10
    card X2 "Jango Fett"
      character
      health 10
  p1: {play: [Ship = 12050, Boba = X1, Jango = X2]}
  p2: {play: [Foe = X1, Bus = support vehicle]}
  steps:
    - p1: [activate Boba, "yes", "yes", pick Foe]
    - p2: activate Foe
    - p1: [activate Jango, "yes"]
  expect: {Foe: damage 1, Ship: piloted exhausted, Bus: not piloted, next: p2}

- name: a pilot who is no bounty hunter deals nothing
  p1: {play: [A = character; Piloting, It = 12050]}
  steps:
    - p1: [activate A, "yes"]
  expect: {It: piloted, next: p2}

- name: a bounty hunter boarding another vehicle deals nothing
  p1: {play: [A = character bounty-hunter; Piloting, It = 12050, Bus = support vehicle]}
  steps:
    - p1: [activate A, "yes", pick Bus]
  expect: {Bus: piloted, next: p2}
