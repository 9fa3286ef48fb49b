#define EASE_TEMPLATE_IMPL(Name, curve) \
    void Name::update(float progress) { forward(curve(progress)); }

EASE_TEMPLATE_IMPL(EaseSoft, soft)
EASE_TEMPLATE_IMPL(EaseHard, hard);
