- name: two resources ready the vehicle that she has just activated
  p1: {play: [Hera = 12070, Jet = support vehicle die 1R 2R 3R 1Sh 1F -], resources: 2}
  steps:
    - p1: [activate Hera, "yes", "yes"]
  expect: {Jet: ready piloted, p1: {resources: 0, pool: 2}}

- name: one resource is too few
  p1: {play: [Hera = 12070, Jet = support vehicle die 1R 2R 3R 1Sh 1F -], resources: 1}
  steps:
    - p1: [activate Hera, "yes"]
  expect: {Jet: exhausted, p1: {resources: 1}}

- name: the reprint boards an exhausted vehicle and readies it
  p1: {play: [Hera = 20148, Jet = support vehicle die 1R 2R 3R 1Sh 1F - (exhausted)], resources: 2}
  steps:
    - p1: [activate Hera, "yes", "yes"]
  expect: {Jet: ready piloted, Hera: twilek, p1: {resources: 0, pool: 1}}
