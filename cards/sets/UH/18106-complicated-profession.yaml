- name: a hunter and a bounty remove a small die
  p1: {play: [Crook = yellow character bounty-hunter, Price = downgrade bounty (on Foe)], hand: [Complicated Profession], resources: 1}
  p2: {play: [Foe = red character], pool: [2MD, 3MD]}
  steps:
    - p1: play Complicated Profession
  expect: {p2: {pool: [3MD]}, p1: {resources: 1}}

- name: without a bounty there is only the resource
  p1: {play: [Crook = yellow character bounty-hunter], hand: [Complicated Profession], resources: 1}
  p2: {pool: [2MD]}
  steps:
    - p1: play Complicated Profession
  expect: {p2: {pool: 1}, p1: {resources: 1}}

- name: an opponent's bounty on your hunter cannot be spotted
  p1: {play: [A = character bounty-hunter], hand: [It = 18106], resources: 1}
  p2: {play: [Mark = downgrade bounty (on A)], pool: [1RD]}
  steps:
    - p1: play It
  expect: {p1: {resources: 1}, p2: {pool: 1}}
