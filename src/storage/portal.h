/* Files that a sandbox reaches through the document portal. Each grant has a URI of its own, which
 * can expire at logout, so only the host path identifies such a file. Any thread may call these. */

#pragma once

#include <gio/gio.h>

#define AFFRAY_PORTAL_HOST_PATH_ATTRIBUTE "user.document-portal.host-path"

/* Whether @file is under the portal's mount point, where a sibling of it never reaches the host. */
bool affray_portal_is_document (GFile *file);

/* Returns: (transfer full) (nullable): the URI of @file on the host, which the sandbox cannot open;
 *   %NULL if @file does not exist or is not a portal document */
char *affray_portal_query_host_uri (GFile *file);

/* Whether @file is a portal document whose grant has expired. */
bool affray_portal_is_expired (GFile *file);
