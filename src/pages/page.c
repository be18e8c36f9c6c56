#include "pages/page.h"

typedef struct
{
  AffrayWorkspace *workspace;
} AffrayPagePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (AffrayPage, affray_page, GTK_TYPE_BOX)

enum
{
  PROP_WORKSPACE = 1
};

static void
affray_page_finalize (GObject *object)
{
  g_object_unref (affray_page_get_workspace (AFFRAY_PAGE (object)));

  G_OBJECT_CLASS (affray_page_parent_class)->finalize (object);
}

static void
affray_page_set_property (GObject *object, guint, const GValue *value, GParamSpec *)
{
  AffrayPagePrivate *priv = affray_page_get_instance_private (AFFRAY_PAGE (object));

  priv->workspace = g_value_dup_object (value);
}

static void
affray_page_class_init (AffrayPageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->finalize = affray_page_finalize;
  object_class->set_property = affray_page_set_property;

  g_object_class_install_property (
      object_class, PROP_WORKSPACE,
      g_param_spec_object ("workspace", nullptr, nullptr, AFFRAY_TYPE_WORKSPACE,
                           G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS));
}

static void
affray_page_init (AffrayPage *)
{
}

AffrayWorkspace *
affray_page_get_workspace (AffrayPage *self)
{
  const AffrayPagePrivate *priv = affray_page_get_instance_private (self);

  return priv->workspace;
}
