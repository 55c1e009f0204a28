- name: it counts the resources really lost, and at four becomes an upgrade on a pirate
  p1: {play: [A = character pirate, B = character, Heist = 15092A (resources 1)], pool: [2Dr, 3Dr]}
  p2: {resources: 3}
  steps:
    - p1: resolve 2Dr
    - expect: {Heist: plot resources 3}
    - p1: resolve 3Dr
  expect: {Heist: upgrade dice 1 on A}

- name: without a pirate it stays a plot
  p1: {play: [Heist = 15092A (resources 3)], pool: [2Dr]}
  p2: {resources: 1}
  steps:
    - p1: resolve 2Dr
  expect: {Heist: plot resources 4}

- name: only the resources really lost are counted
  p1: {play: [It = 15092A, "Raid = support; action: take 3 resources from opponent"]}
  p2: {resources: 2}
  steps:
    - p1: use Raid
  expect: {It: resources 2}

- name: the reprint flips onto a pirate
  p1: {play: [Me = character pirate, It = 20229 (resources 3)], pool: [1Dr]}
  p2: {resources: 2}
  steps:
    - p1: resolve 1Dr
  expect: {It: upgrade on Me}
