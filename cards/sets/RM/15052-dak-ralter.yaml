- name: a shield moves between any two of your cards
  p1: {play: [Dak Ralter, Star = plot (shields 2), Jet = support vehicle]}
  steps:
    - p1: [activate Dak Ralter, ability Dak Ralter Piloting, "yes", option 1]
    - offers: [pick Dak Ralter, pick Jet]
    - p1: pick Dak Ralter
  expect: {Dak Ralter: shields 1, Star: shields 1, Jet: piloted}

- name: or a character of yours gains one
  p1: {play: [Dak Ralter]}
  steps:
    - p1: [activate Dak Ralter, ability Dak Ralter Piloting, option 2]
  expect: {Dak Ralter: shields 1}

- name: the reprint can give himself a shield
  p1: {play: [20242]}
  steps:
    - p1: [activate Dak Ralter, ability Dak Ralter, option 2]
  expect: {Dak Ralter: shields 1}

- name: the reprint moves a shield only to another card
  p1: {play: [20242 (shields 1), A = character, B = character]}
  steps:
    - p1: [activate Dak Ralter, ability Dak Ralter, option 1]
    - offers: [pick A, pick B]
