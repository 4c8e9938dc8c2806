typedef struct Partition esp_partition_t;
