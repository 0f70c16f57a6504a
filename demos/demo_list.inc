// One line for each demo. MULTUM_DEMO(name) stands for `DemoInfo name_demo()`, which the folder name/ defines.
MULTUM_DEMO(cube)
MULTUM_DEMO(mipmaps)
MULTUM_DEMO(shading)
MULTUM_DEMO(noise)
MULTUM_DEMO(viewdep)
MULTUM_DEMO(terrain)
MULTUM_DEMO(walker)
MULTUM_DEMO(drive)
