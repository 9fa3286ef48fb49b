#pragma once

#include "2d/strict_nodes.h"
