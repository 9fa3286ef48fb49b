namespace tweenfunc {
float soft(float progress) { return root(progress); }
}
